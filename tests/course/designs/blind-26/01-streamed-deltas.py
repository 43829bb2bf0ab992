import json
from collections import defaultdict

from harness import Task, llm, tools

INSTRUCTIONS = """\
Role: code lookup service.
Input: a question about one value in the repository.
Method: grep first; open a file only if the matching line is not enough.
Output: the value on its own. No prose, no `NAME =` in front of it."""


def collect(stream) -> dict:
    """Fold a stream of chunks into one assistant message."""
    text = []
    slots = defaultdict(lambda: {"id": "", "type": "function", "function": {"name": "", "arguments": ""}})
    for chunk in stream:
        for choice in chunk.get("choices", []):
            delta = choice.get("delta") or {}
            text.append(delta.get("content") or "")
            for piece in delta.get("tool_calls") or []:
                slot = slots[piece["index"]]
                slot["id"] = piece.get("id") or slot["id"]
                for field in ("name", "arguments"):
                    slot["function"][field] += (piece.get("function") or {}).get(field) or ""
    message = {"role": "assistant", "content": "".join(text)}
    if slots:
        message["content"] = message["content"] or None
        message["tool_calls"] = [slots[i] for i in sorted(slots)]
    return message


def execute(fn: dict) -> str:
    try:
        return tools.call(fn["name"], json.loads(fn["arguments"] or "{}"))
    except json.JSONDecodeError as exc:
        return f"ERROR: arguments were not valid JSON ({exc})"


def run(task: Task) -> str:
    history = [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        message = collect(
            llm.chat(history, tools=tools.schemas(), stream=True, stream_options={"include_usage": True})
        )
        if "tool_calls" not in message:
            return message["content"]
        history.append(message)
        history.extend(
            {"role": "tool", "tool_call_id": c["id"], "content": execute(c["function"])}
            for c in message["tool_calls"]
        )
    return ""
