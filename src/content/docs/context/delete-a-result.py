# ---
# fails: crash
# ---
from harness import llm, tools

read = {"name": "read_file", "arguments": '{"path": "tox.ini"}'}
call = {"id": "a", "type": "function", "function": read}
result = tools.call("read_file", {"path": "tox.ini"})
messages: list[dict] = [
    {"role": "user", "content": "What is `min_version` set to in `tox.ini`?"},
    {"role": "assistant", "content": None, "tool_calls": [call]},
    {"role": "tool", "tool_call_id": "a", "content": result},
    {"role": "assistant", "content": "4.18"},
    {"role": "user", "content": "What is `work_dir` set to in `tox.ini`?"},
]

del messages[2]
print(llm.chat(messages).content)
