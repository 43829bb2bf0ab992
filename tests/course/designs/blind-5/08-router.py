from harness import llm, tools

ABOUT = {"scan": "Search the repository for a name or section. expr: a regex. within: a file or folder, or . for all.",
         "cut": "Read part of a file. f: the path. span: a range of lines, such as 40-65.",
         "who": "The team that owns a file. p: the path."}
ROUTES = {"owner": (["who"], "Look up the file's owner."),
          "section": (["scan", "cut"], "Search for the section name, then read about 25 lines from there."),
          "value": (["scan", "cut"], "Search for the name to find its current value.")}

def run(task):
    kind = (llm.chat([{"role": "system", "content": "Classify the question with one word. owner: which team owns a file. section: a setting in a section of a file. value: anything else."},
                      {"role": "user", "content": task.question}], max_tokens=20).content or "").lower()
    names, hint = next((v for k, v in ROUTES.items() if k in kind), (list(ABOUT), ""))
    kit = [{"type": "function", "function": {**s["function"], "description": ABOUT[s["function"]["name"]]}} for s in tools.schemas() if s["function"]["name"] in names]
    log = [{"role": "system", "content": f"You answer questions about a repository. {hint} Reply with only the value."}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps - 1):
        r = llm.chat(log, tools=kit)
        if not r.tool_calls:
            return r.content or ""
        log.append(r.message)
        for c in r.tool_calls:
            log.append({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, {k: str(v) for k, v in c.args.items()})[:2500]})
    return ""
