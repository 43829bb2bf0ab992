TOOL = {
    "name": "get_weight",
    "description": "Get the weight of one item (g)",
    "parameters": {
        "type": "object",
        "properties": {"title": {"type": "string", "description": "The name of the item."}},
        "required": ["title"],
    },
}
