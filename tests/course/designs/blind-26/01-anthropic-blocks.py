"""Repository lookup on the Anthropic Messages API."""
from anthropic import Anthropic

from harness import Task, tools

ROLE = (
    "A teammate needs one value out of a codebase that you can inspect with tools. "
    "Searching for the identifier is usually the quickest route. Your closing message is "
    "pasted straight into a form field, so it must hold the value and no other words."
)


def as_anthropic(schema):
    fn = schema["function"]
    return {"name": fn["name"], "description": fn["description"], "input_schema": fn["parameters"]}


def run(task: Task) -> str:
    client = Anthropic()
    toolbox = [as_anthropic(s) for s in tools.schemas()]
    turns = [{"role": "user", "content": task.question}]

    for _ in range(task.budget.max_steps):
        reply = client.messages.create(
            model="claude-sonnet-4-5", max_tokens=500, system=ROLE, tools=toolbox, messages=turns
        )
        uses = [b for b in reply.content if b.type == "tool_use"]
        if not uses:
            return "".join(b.text for b in reply.content if b.type == "text").strip()

        turns.append({"role": "assistant", "content": reply.content})
        results = []
        for use in uses:
            out = tools.call(use.name, use.input)
            results.append(
                {
                    "type": "tool_result",
                    "tool_use_id": use.id,
                    "content": out[:8000],
                    "is_error": out.startswith("ERROR:"),
                }
            )
        turns.append({"role": "user", "content": results})
    return "unknown"
