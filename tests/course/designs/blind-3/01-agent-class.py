from harness import llm, tools

ALIASES = {"grep": "code_search", "read_file": "view_source", "list_dir": "browse"}


class Agent:
    def __init__(self, question):
        self.history = [
            {"role": "system", "content": "Look things up in the checkout; never guess. Search first. Your final message is the bare value."},
            {"role": "user", "content": question},
        ]
        self.real, self.offered = {}, tools.schemas()
        for schema in self.offered:
            name = schema["function"]["name"]
            schema["function"]["name"] = ALIASES.get(name, name)
            self.real[schema["function"]["name"]] = name

    def step(self, last):
        reply = llm.chat(self.history, tools=self.offered, tool_choice="none" if last else "auto")
        self.history.append(reply.message)
        for call in reply.tool_calls:
            output = tools.call(self.real.get(call.name, call.name), call.args)
            self.history.append({"role": "tool", "tool_call_id": call.id, "content": output[:8000]})
        return None if reply.tool_calls else reply.content or ""


def run(task):
    agent = Agent(task.question)
    for left in range(task.budget.max_steps, 0, -1):
        answer = agent.step(last=left == 1)
        if answer is not None:
            return answer
    return ""
