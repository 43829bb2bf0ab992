from harness import llm

messages = [{"role": "user", "content": "My name is Ada. What is my name?"}]
for chunk in llm.chat(messages, stream=True):
    for choice in chunk["choices"]:
        print(choice["delta"], choice["finish_reason"] or "")
    if chunk.get("usage"):
        print("Choices:", chunk["choices"], "Tokens:", chunk["usage"]["total_tokens"])
