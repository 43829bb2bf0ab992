"""A lead that never sees a record, and a throwaway reader that sees just one."""
from harness import llm, tools

ASK_READER = {
    "type": "function",
    "function": {
        "name": "ask_reader",
        "description": "Have an assistant read one record and quote the lines that matter.",
        "parameters": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]},
    },
}


def reader(question, path):
    record = tools.call("read_file", {"path": path})
    if record.startswith("ERROR:"):
        return record
    note = llm.chat(
        [
            {
                "role": "user",
                "content": f"{record}\n\nAbove is {path}. My colleague is working on: {question}\n"
                "Quote, word for word, the line that says which record comes next, or the line that gives "
                "the answer. Nothing else.",
            }
        ],
        max_tokens=150,
    )
    return note.content or "The reader found nothing."


def run(task):
    lead = [
        {"role": "system", "content": "Walk the trail via ask_reader, record by record. End with the bare value."},
        {"role": "user", "content": task.question},
    ]
    steps = task.budget.max_steps
    while steps > 0:
        r = llm.chat(lead, tools=[ASK_READER], parallel_tool_calls=False)
        steps -= 1
        if not r.tool_calls:
            return r.content or ""
        if steps < 2:
            break
        call = r.tool_calls[0]
        quote = reader(task.question, call.args.get("path", ""))
        steps -= 1
        lead += [r.message, {"role": "tool", "tool_call_id": call.id, "content": quote}]
    return ""
