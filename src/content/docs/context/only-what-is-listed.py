from harness import llm, tools

messages = [{"role": "user", "content": "What is `min_version` set to in `tox.ini`?"}]
grep = tools.schemas()[1]
print(llm.chat(messages, tools=[grep]).tool_calls[0].args)

del grep["function"]["parameters"]["properties"]["path"]
print(llm.chat(messages, tools=[grep]).tool_calls[0].args)
