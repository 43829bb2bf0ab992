import json

from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You fix bugs in a Python project. "
    "Use the tools to read the code and to change it. "
    "End your final reply with a line that holds one word: "
    "DONE if the tests pass, or BLOCKED if you cannot make them pass."
)

WRITING_TOOLS = ("edit_file", "write_file", "delete_file")
MAX_REPEATS = 3


class Situations:
    """Every call so far, together with the files that it was made on."""

    def __init__(self) -> None:
        self.seen: set[str] = set()
        self.originals: dict[str, str] = {}

    def is_repeat(self, name: str, args: dict) -> bool:
        """Ask before the call is made."""
        if name in WRITING_TOOLS:
            path = str(args.get("path"))
            self.originals.setdefault(path, tools.call("load_file", {"path": path}))
        now = {path: tools.call("load_file", {"path": path}) for path in self.originals}
        changed = {path: text for path, text in now.items() if text != self.originals[path]}

        situation = json.dumps([name, args, changed], sort_keys=True)
        repeat = situation in self.seen
        self.seen.add(situation)
        return repeat


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    situations, repeats = Situations(), 0
    while repeats < MAX_REPEATS:
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return resp.content or ""

        for call in resp.tool_calls:
            repeat = situations.is_repeat(call.name, call.args)
            result = tools.call(call.name, call.args)
            if repeat:
                repeats += 1
                result += "\nYou have made this call before, on the same files. Try something else."
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return "The model keeps making the same calls, and a remark has not helped.\nBLOCKED"
