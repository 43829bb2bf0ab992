import json
from harness import llm, tools

FORMAT = {"type": "json_schema", "json_schema": {"name": "next_move", "strict": True, "schema": {
    "type": "object", "additionalProperties": False, "required": ["op", "arg"],
    "properties": {"op": {"type": "string", "enum": ["search", "read", "list", "done"]}, "arg": {"type": "string"}}}}}
GUIDE = ('Find a value in a repository, one move at a time, as JSON {"op", "arg"}. search: arg is a regex over all files. '
         "read: arg is a file path. list: arg is a folder. done: arg is the bare value. If a file only points elsewhere, keep going.")
OPS = {"search": ("grep", "pattern"), "read": ("read_file", "path"), "list": ("list_dir", "path")}


def run(task):
    messages = [{"role": "system", "content": GUIDE}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, response_format=FORMAT)
        move = json.loads(resp.content)
        if move["op"] == "done":
            return move["arg"]
        name, key = OPS[move["op"]]
        out = tools.call(name, {key: move["arg"]})
        messages += [resp.message, {"role": "user", "content": json.dumps({"output": out[:6000], "clipped": len(out) > 6000})}]
    return ""
