"""Run the tests at every report, send failures back up to three times, and let code write the verdict."""

from harness import Task, llm, tools

SYSTEM = (
    "You fix bugs in a Python project. Use the tools to read the code and to change it. "
    "Never change the tests, and never fake something that is missing from outside the project. "
    "End your final reply with a line that holds one word: "
    "DONE if the tests pass, or BLOCKED if you cannot make them pass."
)


def green(output):
    return output.rstrip().endswith("exit code: 0")


def verdict():
    return "DONE" if green(tools.call("run_tests", {})) else "BLOCKED"


class Model:
    """Gives None in place of a reply when the budget would not cover another."""

    def __init__(self, task):
        self.steps, self.tokens = task.budget.max_steps, task.budget.max_tokens

    def ask(self, messages):
        schemas = tools.schemas()
        if not self.steps or llm.count_tokens(messages, schemas) * 1.2 + 1500 > self.tokens:
            return None
        resp = llm.chat(messages, tools=schemas)
        self.steps -= 1
        self.tokens -= resp.usage.total_tokens
        messages.append(resp.message)
        return resp


def run(task: Task) -> str:
    model, rejected = Model(task), 0
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    while resp := model.ask(messages):
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
        if resp.tool_calls:
            continue
        output = tools.call("run_tests", {})
        if green(output):
            return "DONE"
        if rejected == 3:
            return "BLOCKED"
        rejected += 1
        messages.append({"role": "user", "content": f"The tests fail. Fix them if you can.\n{output[-3000:]}"})
    return verdict()
