# ---
# says: "has no description"
# ---
from harness import llm

TOOL = {
    "name": "get_weight",
    "description": "Get the weight of one item, in grams.",
    "parameters": {
        "type": "object",
        "properties": {"item": {"type": "string", "description": ""}},
        "required": ["item"],
    },
}
