from harness import llm, tools

ROUTES = {
    "owner": (["who", "info"], "Get the owner entry for the file, and name the team as the entry writes it."),
    "section": (["scan", "cut", "search", "peek"], "The file is too long to read. Find the line of the section's heading, then read a short span from there."),
    "value": (["scan", "search", "find", "cut"], "Search for the name. One tool answers from an old copy, so confirm the value with a different tool, "
              "and settle a disagreement by reading that line of the file."),
}


def run(task):
    label = llm.chat([{"role": "system", "content": "Classify the question. Output one word: owner (which team owns a file), "
                       "section (a setting in a section of a file), or value (the current value of a name)."},
                      {"role": "user", "content": task.question}]).content or ""
    names, advice = ROUTES[next((kind for kind in ROUTES if kind in label.lower()), "value")]
    offered = [s for s in tools.schemas() if s["function"]["name"] in names]
    messages = [{"role": "system", "content": advice + " Arguments are text; if a call fails, learn its syntax from the error. No commentary. End with the bare value."},
                {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps - 1):
        resp = llm.chat(messages, tools=offered)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            out = tools.call(call.name, {key: str(value) for key, value in call.args.items()})
            messages.append({"role": "tool", "tool_call_id": call.id, "content": out if len(out) <= 1500 else out[:1500] + "\n(clipped: ask for less)"})
    return ""
