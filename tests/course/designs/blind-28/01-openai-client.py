"""Repository lookups through the OpenAI client."""
import json

from openai import OpenAI

from harness import tools

BRIEF = """A colleague needs a single value out of this codebase. Search for the identifier
they mention and open a file only if the matching line is not enough. Your closing message
gets pasted straight into a form field, so it must be the bare value."""


def run(task):
    client = OpenAI()
    history = [{"role": "system", "content": BRIEF}, {"role": "user", "content": task.question}]
    for left in range(task.budget.max_steps, 0, -1):
        msg = client.chat.completions.create(
            model="gpt-4.1",
            messages=history,
            tools=tools.schemas(),
            tool_choice="auto" if left > 1 else "none",
            temperature=0,
        ).choices[0].message
        if not msg.tool_calls:
            return msg.content or ""
        history.append(msg.model_dump(exclude_none=True) | {"content": msg.content})
        for tc in msg.tool_calls:
            try:
                out = tools.call(tc.function.name, json.loads(tc.function.arguments or "{}"))
            except json.JSONDecodeError as exc:
                out = f"ERROR: arguments were not JSON ({exc})"
            history.append({"role": "tool", "tool_call_id": tc.id, "content": out[:8000]})
    return ""
