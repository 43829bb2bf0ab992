# ---
# says: "Name the job"
# ---
TOOL = {
    "name": "proc2",
    "description": "weight gram",
    "parameters": {
        "type": "object",
        "properties": {"x": {"type": "string", "description": "The name of the item."}},
        "required": ["x"],
    },
}
