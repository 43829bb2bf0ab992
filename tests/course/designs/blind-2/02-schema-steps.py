import json

from harness import Task, llm, tools

FORMAT = {"type": "json_schema", "json_schema": {"name": "move", "strict": True, "schema": {
    "type": "object", "additionalProperties": False, "required": ["reason", "op", "input"],
    "properties": {"reason": {"type": "string"}, "op": {"type": "string", "enum": ["search", "read", "done"]},
                   "input": {"type": "string"}}}}}
RULES = ("You investigate a repository one move at a time, replying in JSON. op=search: input is a regex to look for in all files. "
         "op=read: input is a file path. op=done: input is the bare final value. A pointer to another file is not the value; follow it.")


def run(task: Task) -> str:
    chat = [{"role": "system", "content": RULES}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, response_format=FORMAT)
        move = json.loads(resp.content)
        if move["op"] == "done":
            return move["input"]
        name, key = ("grep", "pattern") if move["op"] == "search" else ("read_file", "path")
        chat += [resp.message, {"role": "user", "content": "Result:\n" + tools.call(name, {key: move["input"]})}]
    return ""
