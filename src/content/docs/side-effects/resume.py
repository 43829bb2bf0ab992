# ---
# memory: 5000
# ---
import json

from harness import RequestError, llm, memory, tools

messages = [{"role": "user", "content": "What is the value of `HELP_WIDTH`?"}]
messages.append(llm.chat(messages, tools=tools.schemas()).message)
memory.save("messages", json.dumps(messages))

del messages  # Imagine a crash here.

messages = json.loads(memory.get("messages") or "[]")
print("Recovered:", [message["role"] for message in messages])
try:
    llm.chat(messages, tools=tools.schemas())
except RequestError as error:
    print("Refused:", error)
