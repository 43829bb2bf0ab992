import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


def digest(question, text):
    return llm.chat([
        {"role": "system", "content": "Extract from the record the line that says which record to read next, and any line that answers the question. Quote those lines exactly and write nothing else."},
        {"role": "user", "content": f"Question: {question}\n\nRecord:\n{text}"},
    ], max_tokens=150).content or "(nothing relevant)"


def run(task):
    messages = [{"role": "system", "content": SYSTEM + " Read records whole; you are shown their relevant lines."}, {"role": "user", "content": task.question}]
    while True:
        resp = llm.chat(messages, tools=tools.schemas(), parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for c in resp.tool_calls:
            out = tools.call(c.name, c.args)
            if len(out) > 600:
                out = digest(task.question, out)
            messages.append({"role": "tool", "tool_call_id": c.id, "content": out})

