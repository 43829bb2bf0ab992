from dataclasses import dataclass, field
from harness import llm, tools

@dataclass
class Agent:
    instructions: str
    history: list = field(default_factory=list)

    def ask(self, question, steps):
        self.history = [{"role": "system", "content": self.instructions}, {"role": "user", "content": question}]
        for left in range(steps, 0, -1):
            reply = llm.chat(self.history, tools=tools.schemas(), tool_choice="auto" if left > 1 else "none", temperature=0)
            if not reply.tool_calls:
                return (reply.content or "").strip()
            self.history.append(reply.message)
            self.history.extend({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)[:10000]} for c in reply.tool_calls)
        return ""

def run(task):
    return Agent("You look things up in a codebase. Search before you read. Your final message is consumed by a script, so it must be the bare value and nothing more.").ask(task.question, task.budget.max_steps)
