import json
from harness import llm, tools

FORMAT = {"type": "json_schema", "json_schema": {"name": "decision", "strict": True, "schema": {
    "type": "object", "additionalProperties": False, "required": ["reason", "op", "operand"],
    "properties": {"reason": {"type": "string"}, "op": {"type": "string", "enum": ["grep", "read", "ls", "answer"]},
                   "operand": {"type": "string"}}}}}
GUIDE = ("Find a value in a repository, one decision at a time, as JSON with reason, op and operand. "
         "op grep: operand is a regex to search all files for. op read: operand is a file path. op ls: operand is a folder. "
         "op answer: operand is the value alone. Follow references from file to file until you see the value itself.")


def run(task):
    msgs = [{"role": "system", "content": GUIDE}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(msgs, response_format=FORMAT)
        d = json.loads(reply.content)
        if d["op"] == "answer":
            return d["operand"]
        name, key = {"grep": ("grep", "pattern"), "read": ("read_file", "path"), "ls": ("list_dir", "path")}[d["op"]]
        msgs += [reply.message, {"role": "user", "content": f"{d['op']} gave:\n" + tools.call(name, {key: d["operand"]})[:8000]}]
    return "unknown"
