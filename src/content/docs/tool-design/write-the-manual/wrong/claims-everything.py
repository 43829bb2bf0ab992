# ---
# says: "also picked your tool"
# ---
from harness import llm

TOOL = {
    "name": "get_weight_or_price",
    "description": "Get the weight in grams, or the price, of an item.",
    "parameters": {
        "type": "object",
        "properties": {"item": {"type": "string", "description": "The name of the item."}},
        "required": ["item"],
    },
}
