import posixpath

from harness import Task, llm, tools


class Repo:
    """The repository as if doc/ and testing/ were not there."""

    HIDDEN = {"doc", "testing"}

    def hidden(self, path: str) -> bool:
        return posixpath.normpath("/" + path.lstrip("/")).split("/")[1] in self.HIDDEN

    def __call__(self, name: str, args: dict) -> str:
        if self.hidden(str(args.get("path") or ".")):
            return "ERROR: that folder only holds examples and is out of scope."
        out = tools.call(name, args)
        if name == "grep" and not out.startswith("ERROR:"):
            out = "\n".join(l for l in out.splitlines() if not self.hidden(l.split(":", 1)[0]))
            return out or "No matches in production files."
        return out[:6000]


def run(task: Task) -> str:
    repo = Repo()
    msgs = [
        {"role": "system", "content": "Report the value this project really runs with. Search from the "
         "root, since it is not always under src/. The report consists of the value and no more."},
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(msgs, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        msgs.append(resp.message)
        for c in resp.tool_calls:
            msgs.append({"role": "tool", "tool_call_id": c.id, "content": repo(c.name, c.args)})
    return ""
