from harness import Task, llm, tools

KITS = {"owner": ["who"], "section": ["scan", "cut"], "value": ["scan"]}
ABOUT = {"who": "Give the team that owns the file at path p.",
         "scan": "Search current files for the regex expr, within a path ('.' for all). Gives lines with their numbers.",
         "cut": "Read some lines of file f. span is a line range such as 120-145."}


def run(task: Task) -> str:
    kind = (llm.chat([{"role": "system", "content": "Classify the question with one word. owner: who owns a file. section: a setting in a named section of a file. value: the value of a name."},
                      {"role": "user", "content": task.question}]).content or "").lower()
    kit = next((names for key, names in KITS.items() if key in kind), list(ABOUT))
    offer = [s for s in tools.schemas() if s["function"]["name"] in kit]
    for s in offer:
        s["function"]["description"] = ABOUT[s["function"]["name"]]
    chat = [{"role": "system", "content": "Use the tools, then state the value alone. For a section, search its name first and read only the lines below it. Docs and tests don't count."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps - 1):
        resp = llm.chat(chat, tools=offer)
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        chat += [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)[:2500]} for c in resp.tool_calls]
    return ""
