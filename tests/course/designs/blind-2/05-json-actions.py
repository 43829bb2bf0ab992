import json
import posixpath

from harness import Task, llm, tools

PROMPT = """You look up values in a repository. Reply with one JSON object per turn, either
{"tool": "grep", "args": {"pattern": "..."}}
{"tool": "read_file", "args": {"path": "...", "start": 1, "end": 40}}
or, when you know it, {"final": "the bare value"}."""


def banned(path):
    return posixpath.normpath("/" + path.lstrip("/")).split("/")[1] in ("doc", "testing")


def act(name, args):
    if banned(args.get("path", ".")):
        return "That folder holds only examples and is off limits."
    lines = tools.call(name, args).splitlines()
    return "\n".join(l for l in lines if name != "grep" or not banned(l.split(":")[0]))[:5000] or "no matches"


def run(task: Task) -> str:
    chat = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text = llm.chat(chat).content or ""
        try:
            move, _ = json.JSONDecoder().raw_decode(text[text.index("{"):])
            if "final" in move:
                return str(move["final"])
            out = act(move["tool"], move.get("args", {}))
        except (ValueError, KeyError):
            out = "That was not a valid JSON action."
        chat += [{"role": "assistant", "content": text}, {"role": "user", "content": out}]
    return ""
