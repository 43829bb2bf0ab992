"""A tiny state graph: agent -> act -> agent -> ... -> END."""
from dataclasses import dataclass, field

from harness import llm, tools

END = None
PERSONA = (
    "Role: configuration detective.\n"
    "Goal: establish the actual value of the item the user names, using the repository tools.\n"
    "Note: a file name in a result is a lead and not an answer, so follow it.\n"
    "Expected output: the value by itself on a single line."
)


@dataclass
class State:
    messages: list
    fuel: int
    pending: list = field(default_factory=list)
    output: str = ""


def agent(s):
    s.fuel -= 1
    r = llm.chat(s.messages, tools=tools.schemas(), max_completion_tokens=500)
    s.messages.append(r.message)
    s.pending, s.output = r.tool_calls, r.content or ""
    return act if s.pending and s.fuel else END


def act(s):
    for c in s.pending:
        text = tools.call(c.name, c.args)
        status = "failed" if text.startswith("ERROR:") else "succeeded"
        s.messages.append({"role": "tool", "tool_call_id": c.id,
                           "content": f"[{c.name} {status}]\n{text[:6000]}"})
    return agent


def run(task):
    s = State([{"role": "system", "content": PERSONA}, {"role": "user", "content": task.question}],
              task.budget.max_steps)
    node = agent
    while node is not END:
        node = node(s)
    return s.output
