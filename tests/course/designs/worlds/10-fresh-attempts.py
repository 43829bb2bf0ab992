"""Up to three attempts, each a fresh conversation given the report, the changed files and the current failures."""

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
    model, brief, touched = Model(task), task.question, set()
    for _ in range(3):
        messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": brief}]
        while (resp := model.ask(messages)) and resp.tool_calls:
            for call in resp.tool_calls:
                result = tools.call(call.name, call.args)
                if call.name in ("edit_file", "write_file") and not result.startswith("ERROR:"):
                    touched.add(call.args["path"])
                messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
        output = tools.call("run_tests", {})
        if green(output):
            return "DONE"
        brief = f"{task.question}\n\nAn earlier attempt left the tests failing:\n{output[-3000:]}"
        for path in sorted(touched):
            brief += f"\n\nIt changed {path}, which now begins:\n" + tools.call("load_file", {"path": path})[:5000]
    return verdict()
