# No chat history: each step gets the whole case file as a JSON document.
import json

from harness import Task, llm, tools

RULES = """You get a JSON case file: a question about a repository and the lookups done so far.
Choose what happens next, and respond with one JSON object out of these:
{"next": "grep", "args": {"pattern": "REGEX", "path": "."}}
{"next": "read_file", "args": {"path": "FILE"}}
{"next": "list_dir", "args": {"path": "FOLDER"}}
{"next": "answer", "value": "THE BARE VALUE, AS A STRING"}
A note saying that the value lives in some other file is a lead, so read that file. Never redo a lookup."""


def run(task: Task) -> str:
    case = {"question": task.question, "lookups": [], "decisions_left": task.budget.max_steps}
    while case["decisions_left"]:
        raw = llm.chat(
            [{"role": "system", "content": RULES}, {"role": "user", "content": json.dumps(case, indent=1)}],
            response_format={"type": "json_object"},
        ).content
        case["decisions_left"] -= 1
        try:
            move = json.loads(raw or "")
            kind = move["next"]
        except (ValueError, KeyError, TypeError):
            case["warning"] = "The previous response was not one of the four objects."
            continue
        case.pop("warning", None)
        if kind == "answer":
            return str(move.get("value", ""))
        args = move.get("args") or {}
        case["lookups"].append({"tool": kind, "args": args, "output": tools.call(kind, args)[:5000]})
    return ""
