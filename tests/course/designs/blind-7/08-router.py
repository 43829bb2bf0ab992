from harness import llm, tools

ABOUT = {"scan": "Search for a name or section header (regex expr) within a file or folder; '.' is the whole repository.",
         "cut": "Read lines of file f. span is a line range like 10-30.", "who": "Which team owns the file at path p."}
ROUTES = {"owner": ["who"], "section": ["scan", "cut"], "value": ["scan", "cut"]}

def run(task):
    kind = (llm.chat([{"role": "system", "content": "Classify the question. Reply with one word: owner (who owns a file), section (a setting in a section of a file) or value (the value of a name)."},
                      {"role": "user", "content": task.question}]).content or "").strip(" .\n").lower()
    offered = [s for s in tools.schemas() if s["function"]["name"] in ROUTES.get(kind, ABOUT)]
    for s in offered:
        s["function"]["description"] = ABOUT[s["function"]["name"]]
    hint = " Find the section header first, then read 20 lines from it." if kind == "section" else ""
    ms = [{"role": "system", "content": "Use the tools, disregarding examples in docs and tests. Reply with only the value." + hint}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps - 1):
        r = llm.chat(ms, tools=offered)
        if not r.tool_calls:
            return r.content or ""
        ms.append(r.message)
        ms += [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)[:2500]} for c in r.tool_calls]
    return ""
