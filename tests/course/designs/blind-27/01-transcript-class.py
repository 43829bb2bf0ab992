"""Repository lookup service: a transcript object and a bounded loop."""
from harness import Task, llm, tools

POLICY = """You work the lookup desk for a source repository.
A colleague needs one value. Search for it, and trust only what the tools show.
Your closing message is pasted into a form field, so it must be the bare value."""


class Transcript:
    def __init__(self, question):
        self.items = [{"role": "system", "content": POLICY}, {"role": "user", "content": question}]

    def settle(self, reply):
        self.items.append(reply.message)
        for call in reply.tool_calls:
            body = tools.call(call.name, call.args)
            if len(body) > 7000:
                body = body[:7000] + "\n(shortened; ask for a line range to see more)"
            self.items.append({"role": "tool", "tool_call_id": call.id, "content": body})


def run(task: Task) -> str:
    transcript = Transcript(task.question)
    for left in range(task.budget.max_steps, 0, -1):
        reply = llm.chat(transcript.items, tools=tools.schemas(),
                         tool_choice="auto" if left > 1 else "none", temperature=0)
        if not reply.tool_calls:
            return (reply.content or "").strip()
        transcript.settle(reply)
    return "unknown"
