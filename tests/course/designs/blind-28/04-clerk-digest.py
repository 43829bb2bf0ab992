# The lead never sees a record. A clerk reads it and reports in a line or two.
from harness import llm, tools

DIGEST = [{"type": "function", "function": {
    "name": "read_record",
    "description": "Read a file and get its key lines.",
    "parameters": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]},
}}]


def clerk(question, path):
    text = tools.call("read_file", {"path": path})
    if text.startswith("ERROR:"):
        return text
    order = (f"We are working on: {question}\nFrom the record above, quote word for word the line that "
             "says which record comes next, or the line that answers the question. Quote nothing else.")
    note = llm.chat([{"role": "user", "content": f"{text}\n\n{order}"}], max_tokens=200)
    return note.content or "(no relevant line)"


def run(task):
    opening = [{"role": "system", "content": "Open records one by one, going wherever the latest points. "
                "When one gives the answer, say the value and nothing besides."},
               {"role": "user", "content": task.question}]
    recent = []
    for _ in range(task.budget.max_steps // 2):
        lead = llm.chat(opening + recent, tools=DIGEST, parallel_tool_calls=False)
        if not lead.tool_calls:
            return lead.content or ""
        call = lead.tool_calls[0]
        report = clerk(task.question, call.args.get("path", ""))
        recent = recent[-2:] + [lead.message, {"role": "tool", "tool_call_id": call.id, "content": report}]
    return ""
