"""Keeps its own notes, and writes one new user message from them at every step."""

import json

from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)


def run(task: Task) -> str:
    notes: list[str] = []
    while True:
        prompt = "\n\n".join([task.question, *notes])
        messages = [{"role": "system", "content": SYSTEM_PROMPT}, {"role": "user", "content": prompt}]
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        for call in resp.tool_calls:
            notes.append(
                f"{call.name}({json.dumps(call.args)}) returned:\n{tools.call(call.name, call.args)}"
            )
