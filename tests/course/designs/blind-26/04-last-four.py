from collections import deque

from harness import Task, llm, tools

WINDOW = 4  # exchanges kept; enough for the model to stay oriented


def run(task: Task) -> str:
    head = [
        {
            "role": "system",
            "content": "Go from each meeting record to the one it refers to, reading each in full, until one "
            "has the answer. Then output that answer without commentary.",
        },
        {"role": "user", "content": task.question},
    ]
    recent: deque[list[dict]] = deque(maxlen=WINDOW)
    for _ in range(task.budget.max_steps):
        resp = llm.chat(head + [m for exchange in recent for m in exchange], tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        recent.append(
            [resp.message]
            + [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)} for c in resp.tool_calls]
        )
    return ""
