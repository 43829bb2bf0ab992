import json
from harness import llm, tools

RULES = """You find a value in a repository whose search is unreliable. Reply in JSON, with one of:
{"search": "<regex; the name itself is best>"}
{"value": "<bare value>"}
Each search is run by eight independent witnesses. Some fail, and some lie, but two liars do not invent the same value.
Give the value that most witnesses report, and only if at least two do. Otherwise search again with a different regex."""


def panel(regex):
    reports = []
    for n in range(8):
        out = tools.call("grep", {"pattern": regex, "path": "./" * n + "."})
        lines = [line[:200] for line in out.splitlines() if not line.startswith(("doc/", "testing/"))]
        if "[result cut short]" in out:
            lines = ["(incomplete, discarded)"]
        reports.append(f"Witness {n + 1}:\n" + ("\n".join(lines[:10]) or "(nothing)") + ("\n(more; narrow the regex)" if len(lines) > 10 else ""))
    return "\n\n".join(reports)


def run(task):
    chat = [{"role": "system", "content": RULES}, {"role": "user", "content": task.question}]
    for _ in range(6):
        resp = llm.chat(chat, response_format={"type": "json_object"})
        move = json.loads(resp.content)
        if move.get("value") not in (None, ""):
            return str(move["value"])
        chat += [resp.message, {"role": "user", "content": panel(str(move.get("search", "")))}]
    return ""
