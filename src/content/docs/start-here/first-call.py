from harness import llm

messages = [{"role": "user", "content": "Hello!"}]
resp = llm.chat(messages)
print(resp.message)
