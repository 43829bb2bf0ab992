# ---
# tools: 08/1
# ---
from harness import llm, tools

print([schema["function"]["name"] for schema in tools.schemas()])

messages = [{"role": "user", "content": "What is the value of `HELP_WIDTH`?"}]
print("Tokens with no tools:", llm.chat(messages).usage.prompt_tokens)
resp = llm.chat(messages, tools=tools.schemas())
print("Tokens with all of them:", resp.usage.prompt_tokens)

for call in resp.tool_calls:
    print("It picks:", call.name, call.args)
    print("It gets:", tools.call(call.name, call.args))
