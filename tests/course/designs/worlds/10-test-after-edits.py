"""Run the tests after every batch of edits, show the result, and stop at the first green run."""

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
    model, idle_reports = Model(task), 0
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    while resp := model.ask(messages):
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
        edited = any(c.name in ("edit_file", "write_file", "delete_file") for c in resp.tool_calls)
        if resp.tool_calls and not edited:
            continue
        output = tools.call("run_tests", {})
        if green(output):
            return "DONE"
        note = f"The tests still fail:\n{output[-2000:]}"
        if edited:
            idle_reports = 0
            messages[-1]["content"] += "\n\n" + note
        else:
            idle_reports += 1
            if idle_reports == 2:  # It saw the failure, and had no edit to offer.
                break
            messages.append({"role": "user", "content": note})
    return verdict()
