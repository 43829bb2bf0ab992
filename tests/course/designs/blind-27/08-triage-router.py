"""Classify first, then hand over to a specialist that has only the tools it needs."""
from harness import llm, tools

DESKS = {
    "OWNER": (["who"], "Call who with the file's path to learn which team owns it."),
    "SECTION": (["scan", "cut"], "scan is a text search (expr = what, within = the file). Use it to find the line of the "
                "section heading. cut reads lines (span like 300-325); read from the heading and pick out the setting."),
    "VALUE": (["scan"], "scan is a text search over live code (expr = the name, within = . for everywhere). "
              "Find where the name is defined, ignoring doc/ and testing/."),
}


def triage(question):
    label = llm.chat([{"role": "user", "content": (
        "Classify this ticket with one word.\nOWNER: asks which team owns a file\n"
        "SECTION: asks for a setting within a named section of a file\nVALUE: asks for the value of a name\n\n"
        f"Ticket: {question}")}], max_tokens=20, temperature=0).content or ""
    for desk in DESKS:
        if desk in label.upper():
            return DESKS[desk]
    return ["who", "scan", "cut"], " ".join(how for _, how in DESKS.values())


def run(task):
    names, how = triage(task.question)
    kit = [s for s in tools.schemas() if s["function"]["name"] in names]
    thread = [{"role": "system", "content": how + " Close the ticket with the bare answer, no sentence."},
              {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps - 1):
        r = llm.chat(thread, tools=kit)
        if not r.tool_calls:
            return r.content or ""
        thread.append(r.message)
        for c in r.tool_calls:
            thread.append({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)[:2400]})
    return ""
