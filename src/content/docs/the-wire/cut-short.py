from harness import llm, tools

question = {"role": "user", "content": "What is the value of `HELP_WIDTH`?"}
resp = llm.chat([question], tools=tools.schemas(), max_tokens=8)
for call in resp.tool_calls:
    print("A call:", call.name, call.raw_args, "which gives the args", call.args)
print("finish_reason:", resp.finish_reason)

note = {"role": "user", "content": "src/config.py:3:HELP_WIDTH = 1048576"}
resp = llm.chat([note, question], max_tokens=10)
print("An answer:", resp.content)
print("finish_reason:", resp.finish_reason)
