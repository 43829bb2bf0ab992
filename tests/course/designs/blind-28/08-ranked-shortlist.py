import re

from harness import Task, llm, tools

TOP_K = 5
ESCAPE_HATCH = {"type": "function", "function": {
    "name": "reply",
    "description": "Give the final value.",
    "parameters": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]},
}}


def words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{3,}", text.lower()))


def shortlist(question: str) -> list[dict]:
    q = words(question)
    ranked = sorted(tools.schemas(), key=lambda s: -len(q & words(s["function"]["description"])))
    return ranked[:TOP_K] + [ESCAPE_HATCH]


def run(task: Task) -> str:
    offered = shortlist(task.question)
    messages = [
        {"role": "system", "content": "These tools were picked as the most relevant to the request. "
         "Use as few as you can and deliver the result through `reply`."},
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=offered, tool_choice="required")
        messages.append(resp.message)
        for call in resp.tool_calls:
            if call.name == "reply":
                return str(call.args.get("value", ""))
            messages.append({"role": "tool", "tool_call_id": call.id,
                             "content": tools.call(call.name, call.args)[:2000]})
    return ""
