# ---
# says: "grams or kilograms"
# ---
from harness import llm

TOOL = {
    "name": "get_weight",
    "description": "Get the weight of one item.",
    "parameters": {
        "type": "object",
        "properties": {"item": {"type": "string", "description": "The name of the item."}},
        "required": ["item"],
    },
}
