"""A true repeat draws a user message and starts a six-step deadline, which only a never-seen state of the files lifts."""
import posixpath

from harness import Task, llm, tools

SYSTEM = (
    "You fix bugs in a Python project. Use the tools to read the code and to change it. "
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


class Files:
    """Knows how the project differs from how it began."""

    def __init__(self):
        self.original, self.now = {}, {}

    def state(self):
        return tuple(sorted((p, t) for p, t in self.now.items() if t != self.original[p]))

    def load(self, path):
        text = tools.call("load_file", {"path": path})
        return None if text.startswith("ERROR:") else text

    def call(self, name, args):
        if name not in ("edit_file", "write_file", "delete_file"):
            return tools.call(name, args)
        path = posixpath.normpath("/" + str(args.get("path", "")).lstrip("/"))
        if path not in self.original:
            self.original[path] = self.load(path)
        result = tools.call(name, args)
        self.now[path] = self.load(path)
        return result


def run(task: Task) -> str:
    model, files, step, deadline = Model(task), Files(), 0, None
    calls_at = {files.state(): []}
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    while step != deadline and (resp := model.ask(messages)) and resp.tool_calls:
        step += 1
        circling = False
        for call in resp.tool_calls:
            earlier = calls_at[files.state()]
            circling |= (call.name, call.args) in earlier
            earlier.append((call.name, call.args))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": files.call(call.name, call.args)})
            if files.state() not in calls_at:
                calls_at[files.state()], deadline = [], None
        if circling:
            deadline = deadline or step + 6
            messages.append({"role": "user", "content": "You are repeating yourself, and nothing has changed. "
                             "Make a different fix now, or say BLOCKED."})
    return verdict()
