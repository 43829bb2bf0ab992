"""Classify the question, then hand it to a desk that has only the tools for that kind."""
from harness import Task, llm, tools

DESCRIPTIONS = {
    "scan": "Search the live repository. expr: text or pattern to find. within: a file or folder, or . for all.",
    "cut": "Read a range of lines from file f. span is the range, such as 120-145. If that form is refused, follow the error.",
    "who": "Look up the team that owns the file at path p.",
}

DESKS = {
    "VALUE": (["scan", "cut"], "Search for the name and take the value from its definition, not from docs or tests."),
    "SECTION": (["scan", "cut"], "Search the file for the section's name, then read some 25 lines from that line on."),
    "OWNER": (["who"], "Look up the file's owner entry and give the team as it is written there."),
}


def triage(question: str) -> str:
    label = llm.chat(
        [
            {
                "role": "system",
                "content": "Sort the ticket into a queue. OWNER: asks which team owns a file. SECTION: asks for a "
                "setting within a named section of a file. VALUE: asks for the value of a name. Say only the queue.",
            },
            {"role": "user", "content": question},
        ],
        max_tokens=20,
        temperature=0,
    ).content or ""
    return next((k for k in DESKS if k in label.upper()), "SECTION")


def run(task: Task) -> str:
    names, method = DESKS[triage(task.question)]
    kit = [s for s in tools.schemas() if s["function"]["name"] in names]
    for s in kit:
        s["function"]["description"] = DESCRIPTIONS[s["function"]["name"]]

    ticket = [
        {"role": "system", "content": f"{method} Resolve the ticket with the bare answer: no greeting, no sentence."},
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps - 1):
        resp = llm.chat(ticket, tools=kit)
        if not resp.tool_calls:
            return resp.content or ""
        ticket.append(resp.message)
        for call in resp.tool_calls:
            out = tools.call(call.name, {k: str(v) for k, v in call.args.items()})
            if len(out) > 2500:
                out = out[:2500] + "\n[trimmed: ask for less]"
            ticket.append({"role": "tool", "tool_call_id": call.id, "content": out})
    return ""
