import re

import anthropic

from harness import Task, tools

SYSTEM = (
    "You are resolving a setting in an unfamiliar project. Definitions are sometimes indirect: "
    "a line may name a file, which names another. Chase every such reference until you reach a "
    "concrete value. Then give that value, exactly and alone, between <value> and </value>."
)


def run(task: Task) -> str:
    client = anthropic.Anthropic()
    toolbox = [
        {"name": f["name"], "description": f["description"], "input_schema": f["parameters"]}
        for f in (s["function"] for s in tools.schemas())
    ]
    turns = [{"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        out = client.messages.create(
            model="claude-sonnet-4-5", max_tokens=700, system=SYSTEM, tools=toolbox, messages=turns
        )
        uses = [b for b in out.content if b.type == "tool_use"]
        if not uses:
            text = "".join(b.text for b in out.content if b.type == "text")
            tagged = re.findall(r"<value>(.*?)</value>", text, re.S)
            return tagged[-1].strip() if tagged else text
        results = []
        for use in uses:
            body = tools.call(use.name, dict(use.input))
            results.append({"type": "tool_result", "tool_use_id": use.id,
                            "content": body[:7000], "is_error": body.startswith("ERROR:")})
        turns += [{"role": "assistant", "content": out.content}, {"role": "user", "content": results}]
    return ""
