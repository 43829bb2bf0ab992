import json
import re

from harness import Task, llm, tools


def ask(prompt):
    return json.loads(llm.chat([{"role": "user", "content": prompt}], response_format={"type": "json_object"}).content)


def run(task: Task) -> str:
    name = ask(f'Which identifier is this question about? Reply as JSON {{"identifier": "..."}}.\n\n{task.question}')["identifier"]
    found = re.findall(r"^([^:\n]+):(\d+):(.*)$", tools.call("grep", {"pattern": re.escape(name)}), re.M)
    sources = [{"file": p, "line": int(n), "code": t} for p, n, t in found if p.split("/")[0] not in ("doc", "testing")]
    return str(ask(f'Sources:\n{json.dumps(sources, indent=1)}\n\n{task.question}\nReply as JSON {{"value": "<the bare value, as a string>"}}.')["value"])
