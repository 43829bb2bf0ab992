from harness import llm, tools

messages = [{"role": "user", "content": "What is the value of `MAX_SHARD_COUNT`?"}]
resp = llm.chat(messages, tools=tools.schemas())

print("Text:", resp.content)
for call in resp.tool_calls:
    print("Asks for:", call.name, call.args)
