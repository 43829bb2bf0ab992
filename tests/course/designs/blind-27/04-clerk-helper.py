"""The lead never sees a record. A clerk reads each one and reports back in a line or two."""
from harness import llm, tools

ASK_CLERK = [{"type": "function", "function": {
    "name": "read_record",
    "description": "Have the clerk read a meeting record and report the lines that matter.",
    "parameters": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}}]


def clerk(question, path):
    text = tools.call("read_file", {"path": path})
    if text.startswith("ERROR:"):
        return text
    note = llm.chat([{"role": "user", "content": (
        f"{text}\n\nAbove is {path}. We are investigating: {question}\n"
        "Quote the line that names the next record to consult, or the line that gives the answer. "
        "Copy it exactly and add nothing.")}], max_tokens=150)
    return note.content or "The clerk found nothing."


def run(task):
    lead = [{"role": "system", "content": "Send the clerk from record to record until a report contains the "
                                          "answer. Then give that value, unadorned."},
            {"role": "user", "content": task.question}]
    while True:
        r = llm.chat(lead, tools=ASK_CLERK, parallel_tool_calls=False)
        if not r.tool_calls:
            return r.content or ""
        lead.append(r.message)
        for c in r.tool_calls:
            lead.append({"role": "tool", "tool_call_id": c.id,
                         "content": clerk(task.question, c.args.get("path", ""))})
