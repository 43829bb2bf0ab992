"""Classify the question, then run a specialist that holds only the tools for that kind."""
from harness import llm, tools

DOCS = {
    "scan": "Search current files for the regex expr, in the file or folder `within` (. for all).",
    "cut": "Read some lines of file f. span is a line range such as 120-145; if that is rejected, use the form the error shows.",
    "who": "Which team owns the file at path p.",
}
DESKS = {
    "OWNER": (["who"], "Look up the owning team of the file."),
    "SECTION": (["scan", "cut"], "Scan for the section's name to get its line number, then cut about 25 "
                                 "lines from there. Don't scan for the key: every section has it."),
    "VALUE": (["scan", "cut"], "Scan the whole project for the name, and take its real definition over "
                               "any mention in docs or tests."),
}


def route(question):
    label = llm.chat([{"role": "user", "content": (
        "Classify the question with one word. OWNER: which team owns a file. SECTION: a setting inside a "
        f"named section of a file. VALUE: the current value of a name.\n\n{question}")}]).content or ""
    return next((k for k in DESKS if k in label.upper()), "VALUE")


def run(task):
    names, method = DESKS[route(task.question)]
    kit = [s for s in tools.schemas() if s["function"]["name"] in names]
    for s in kit:
        s["function"]["description"] = DOCS[s["function"]["name"]]
    talk = [{"role": "system", "content": method + " Sign off with the answer verbatim, no sentence."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps - 1):
        r = llm.chat(talk, tools=kit)
        if not r.tool_calls:
            return r.content or ""
        talk.append(r.message)
        for c in r.tool_calls:
            out = tools.call(c.name, {k: str(v) for k, v in c.args.items()})
            if len(out) > 2000:
                out = out[:2000] + "\n[clipped]"
            talk.append({"role": "tool", "tool_call_id": c.id, "content": out})
    return ""
