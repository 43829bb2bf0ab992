from dataclasses import dataclass, field

from harness import Task, llm, tools


@dataclass
class Conversation:
    question: str
    turns: list = field(default_factory=list)

    def render(self) -> list[dict]:
        out = [
            {"role": "system", "content": "Role: code lookup service. Consult the repository "
             "through your tools, then emit the value by itself."},
            {"role": "user", "content": self.question},
        ]
        for request, results in self.turns:
            out += results
            out.append(request)
        return out


def run(task: Task) -> str:
    conv = Conversation(task.question)
    for _ in range(task.budget.max_steps):
        resp = llm.chat(conv.render(), tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        results = [
            {"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)}
            for c in resp.tool_calls
        ]
        conv.turns.append((resp.message, results))
    return ""
