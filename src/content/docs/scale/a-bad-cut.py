from harness import RequestError, llm, tools

messages = [{"role": "user", "content": "What is the value of `HELP_WIDTH`?"}]
resp = llm.chat(messages, tools=tools.schemas())
messages.append(resp.message)
for call in resp.tool_calls:
    result = tools.call(call.name, call.args)
    messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
messages.append({"role": "user", "content": "Please be brief."})

print("The roles:", [message["role"] for message in messages])
try:
    llm.chat(messages[-2:])
except RequestError as error:
    print("Refused:", error)
