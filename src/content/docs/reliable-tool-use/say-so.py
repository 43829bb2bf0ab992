from harness import llm, tools

messages = [{"role": "user", "content": "What is `min_version` set to in `tox.ini`?"}]
resp = llm.chat(messages, tools=tools.schemas())
messages.append(resp.message)
for call in resp.tool_calls:
    print("First it asks for:", call.name, call.args)
    result = "ERROR: this result could not be verified. Try another way."
    messages.append({"role": "tool", "tool_call_id": call.id, "content": result})

for call in llm.chat(messages, tools=tools.schemas()).tool_calls:
    print("Then it asks for:", call.name, call.args)
