# ---
# says: "could be anything"
# ---
TOOL = {
    "name": "get_weight",
    "description": "Get the weight of one item, in grams.",
    "parameters": {
        "type": "object",
        "properties": {"x": {"type": "string", "description": "The name of the item."}},
        "required": ["x"],
    },
}
