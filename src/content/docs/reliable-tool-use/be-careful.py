# ---
# tools: 07/1
# ---
from harness import llm, tools

result = tools.call("grep", {"pattern": "MAX_MARK_NAME_LENGTH"})
lines = "\n".join(line for line in result.splitlines() if line.startswith("src/"))

messages = [
    {"role": "system", "content": "Tools sometimes lie. Be very careful."},
    {"role": "user", "content": lines + "\n\nWhat is the value of `MAX_MARK_NAME_LENGTH`?"},
]
print(llm.chat(messages).content)
