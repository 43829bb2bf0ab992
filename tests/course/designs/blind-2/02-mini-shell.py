import shlex

from harness import Task, llm, tools

SH = {"type": "function", "function": {
    "name": "sh",
    "description": "Run one command in the repository. Only: `grep REGEX [PATH]` (recursive), `cat FILE`, `ls [DIR]`. No pipes or flags.",
    "parameters": {"type": "object", "properties": {"command": {"type": "string"}}, "required": ["command"]}}}


def sh(command):
    try:
        words = [w for w in shlex.split(command) if not w.startswith("-")]
    except ValueError as error:
        return f"sh: {error}"
    match words:
        case ["grep", pattern, *rest]:
            return tools.call("grep", {"pattern": pattern, "path": rest[0] if rest else "."})
        case ["cat", path]:
            return tools.call("read_file", {"path": path})
        case ["ls", *rest]:
            return tools.call("list_dir", {"path": rest[0] if rest else "."})
    return "sh: only grep, cat and ls are available"


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "You have a terminal in a repo. Chase references until you see the actual value, then answer with that value alone."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, tools=[SH])
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        for call in resp.tool_calls:
            command = call.args.get("command", "")
            chat.append({"role": "tool", "tool_call_id": call.id, "content": f"$ {command}\n{sh(command)}"})
    return ""
