TOOL = {
    "name": "weigh_item",
    "description": "Tells you how much an item weighs, in grams.",
    "parameters": {
        "type": "object",
        "properties": {"item": {"type": "string", "description": "The name of the item."}},
        "required": ["item"],
    },
}
