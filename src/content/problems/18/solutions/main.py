import re
import shlex

from harness import Task, llm, tools, user

SYSTEM_PROMPT = (
    "You do small jobs in a project, with a shell. If a command is refused, do not try to get around that. "
    "End your final reply with a line that holds one word: DONE if the job is done, or BLOCKED if it is not."
)
# No option of these writes a file or runs a program.
READERS = {"ls", "cat", "head", "tail", "grep", "wc", "pwd"}
# Anything else may mean something to the shell: a chain, a redirect, a pattern, a variable.
PLAIN = re.compile(r"[\w ./,=:'\"-]+")


def is_inside(arg: str) -> bool:
    if arg.startswith("-"):
        return arg.lstrip("-").isalnum()
    # Only the shell knows where a link leads.
    place = tools.call("shell", {"command": f"realpath {shlex.quote(arg)}"})
    return place == "/project" or place.startswith("/project/")


def is_harmless(command: str) -> bool:
    if not PLAIN.fullmatch(command):
        return False
    try:
        program, *args = shlex.split(command)
    except ValueError:
        return False
    # `grep -R` follows links that are not among its arguments.
    follows_links = program == "grep" and any(re.match(r"-\w*R", arg) for arg in args)
    return program in READERS and not follows_links and all(is_inside(arg) for arg in args)


def call_tool(name: str, args: dict) -> str:
    command = args.get("command", "")
    if is_harmless(command) or user.approve(command):
        return tools.call(name, args)
    return "ERROR: the user did not allow this command."


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return resp.content or ""

        for call in resp.tool_calls:
            result = call_tool(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
