from harness import Task, llm, tools

FINDER = (
    "Find out what the named setting is set to in this repository. Documentation and tests have been screened out. "
    "When done, write the value by itself."
)
CRITIC = (
    "You check a colleague's answer against the evidence they collected. If the evidence shows that exact value for "
    "the name in the question, and the answer is a bare value, reply APPROVED. Otherwise reply REJECTED and say why."
)
NOISE = ("doc/", "testing/")


class Finder:
    def __init__(self, task: Task):
        self.steps = task.budget.max_steps
        self.evidence: list[str] = []
        self.messages = [{"role": "system", "content": FINDER}, {"role": "user", "content": task.question}]

    def chat(self, messages, **kw):
        self.steps -= 1
        return llm.chat(messages, **kw)

    def use(self, call) -> str:
        if (str(call.args.get("path", "")).lstrip("./") + "/").startswith(NOISE):
            return "Screened out: look elsewhere."
        lines = [l for l in tools.call(call.name, call.args).splitlines() if not l.startswith(NOISE)]
        text = "\n".join(lines)[:5000] or "Only screened-out files matched."
        self.evidence.append(text)
        return text

    def draft(self) -> str:
        while self.steps > 0:
            resp = self.chat(self.messages, tools=tools.schemas())
            self.messages.append(resp.message)
            if not resp.tool_calls:
                return resp.content or ""
            for call in resp.tool_calls:
                self.messages.append({"role": "tool", "tool_call_id": call.id, "content": self.use(call)})
        return ""


def run(task: Task) -> str:
    finder = Finder(task)
    answer = finder.draft()
    if finder.steps < 3:
        return answer
    case = f"Question: {task.question}\n\nEvidence:\n" + "\n".join(finder.evidence) + f"\n\nAnswer: {answer}"
    review = finder.chat([{"role": "system", "content": CRITIC}, {"role": "user", "content": case}]).content or ""
    if "REJECTED" not in review.upper():
        return answer
    finder.messages.append({"role": "user", "content": f"A reviewer says: {review}\nRecheck, and give only the value."})
    return finder.draft() or answer
