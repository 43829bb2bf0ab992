from harness import llm

TOOL = {
    "name": "get_weight",
    "description": "Get the weight of one item, in grams.",
    "parameters": {
        "type": "object",
        "properties": {"item": {"type": "string", "description": "The name of the item."}},
        "required": ["item"],
    },
}
RIVAL = {**TOOL, "name": "lookup", "description": "Look up an item."}

offered = [{"type": "function", "function": tool} for tool in [RIVAL, TOOL]]
messages = [{"role": "user", "content": "What is the weight of Hamlet?"}]
for call in llm.chat(messages, tools=offered).tool_calls:
    print(call.name, call.args)
