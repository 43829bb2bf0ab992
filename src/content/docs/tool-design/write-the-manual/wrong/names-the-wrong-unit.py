# ---
# says: "grams or kilograms"
# ---
TOOL = {
    "name": "get_weight",
    "description": "Get the weight of one item, e.g. a book, in kilograms.",
    "parameters": {
        "type": "object",
        "properties": {"item": {"type": "string", "description": "The name of the item."}},
        "required": ["item"],
    },
}
