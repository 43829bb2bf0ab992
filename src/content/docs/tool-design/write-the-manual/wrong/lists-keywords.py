# ---
# says: "Say it in a sentence"
# ---
TOOL = {
    "name": "get_weight",
    "description": "weight gram",
    "parameters": {
        "type": "object",
        "properties": {"item": {"type": "string", "description": "The name of the item."}},
        "required": ["item"],
    },
}
