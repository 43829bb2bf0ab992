from harness import llm, tools


def search(pattern):
    for i in range(6):
        out = tools.call("grep", {"pattern": pattern, "path": "./" * i + "."})
        if not out.startswith("ERROR:") and "[result cut short]" not in out:
            break
    return "\n".join(x for x in out.splitlines() if not x.lstrip("./").startswith(("doc/", "testing/")))


def run(task):
    plan = llm.chat([{"role": "system", "content": "Search for the name in the question."}, {"role": "user", "content": task.question}],
                    tools=tools.schemas(), tool_choice={"type": "function", "function": {"name": "grep"}})
    case = f"{task.question}\n\nSearch results:\n{search(plan.tool_calls[0].args.get('pattern', ''))}\n\n"
    draft = llm.chat([{"role": "user", "content": case + "Reply with only the value."}]).content
    return llm.chat([{"role": "system", "content": "You are a sceptical reviewer. Check the draft against the results. Reply with only the correct value."},
                     {"role": "user", "content": f"{case}Draft: {draft}"}]).content or ""
