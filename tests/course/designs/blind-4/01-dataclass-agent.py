import json
from dataclasses import dataclass, field
from harness import llm, tools


@dataclass
class Agent:
    history: list = field(default_factory=list)

    def say(self, role, content, **extra):
        self.history.append({"role": role, "content": content, **extra})

    def step(self, last):
        reply = llm.chat(self.history, tools=tools.schemas(), tool_choice="none" if last else "auto")
        self.history.append(reply.message)
        for c in reply.tool_calls:
            out = tools.call(c.name, c.args)
            body = {"ok": not out.startswith("ERROR:"), "lines": out.splitlines()[:80]}
            self.say("tool", json.dumps(body), tool_call_id=c.id)
        return None if reply.tool_calls else (reply.content or "")


def run(task):
    agent = Agent()
    agent.say("system", "You look up values in a codebase. Search first. Your final message is the bare value and nothing more.")
    agent.say("user", task.question)
    for left in range(task.budget.max_steps, 0, -1):
        answer = agent.step(left == 1)
        if answer is not None:
            return answer
    return "unknown"
