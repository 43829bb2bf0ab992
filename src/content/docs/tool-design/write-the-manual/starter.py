# ---
# says: "The model picked `lookup`"
# ---
from harness import llm

TOOL = {
    "name": "proc2",
    "description": "Handles data.",
    "parameters": {
        "type": "object",
        "properties": {"x": {"type": "string", "description": ""}},
        "required": [],
    },
}
RIVAL = {**TOOL, "name": "lookup", "description": "Look up an item."}

offered = [{"type": "function", "function": tool} for tool in [RIVAL, TOOL]]
messages = [{"role": "user", "content": "What is the weight of Hamlet?"}]
for call in llm.chat(messages, tools=offered).tool_calls:
    print(call.name, call.args)
