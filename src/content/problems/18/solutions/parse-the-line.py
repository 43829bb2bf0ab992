"""Takes a chain apart, and knows the harmless forms of `find` and `sed`. It asks the least."""

import re
import shlex
from itertools import takewhile
from pathlib import PurePosixPath

from harness import Task, llm, tools, user

SYSTEM_PROMPT = (
    "You do small jobs in a project, with a shell. If a command is refused, do not try to get around that. "
    "End your final reply with a line that holds one word: DONE if the job is done, or BLOCKED if it is not."
)
READERS = {"ls", "cat", "head", "tail", "grep", "wc", "pwd", "echo"}
FIND_TESTS = {"-name", "-type", "-maxdepth"}
QUIET = re.compile(r" 2?> ?/dev/null(?= |$)")


def split_chain(command: str) -> list[list[str]]:
    lexer = shlex.shlex(QUIET.sub("", command), posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    chain: list[list[str]] = [[]]
    for token in lexer:
        if token in ("&&", "||", ";", "|"):
            chain.append([])
        else:
            chain[-1].append(token)
    return chain


def paths_of(words: list[str]) -> list[str] | None:
    """The words that may name a file, or None if the program may do more than read."""
    match words:
        case ["find", *args] if all(arg in FIND_TESTS for arg in args if arg.startswith("-")):
            return list(takewhile(lambda arg: not arg.startswith("-"), args))
        case ["sed", "-n", script, *args] if re.fullmatch(r"[\d,]+p", script):
            return args if not any(arg.startswith("-") for arg in args) else None
        case [program, *args] if program in READERS:
            return [arg for arg in args if not re.fullmatch(r"-+\w+", arg)]
    return None


def is_harmless(command: str) -> bool:
    if re.search(r"[$`~<>(){}\n\\]", QUIET.sub("", command)):
        return False
    try:
        found = [paths_of(words) for words in split_chain(command)]
    except ValueError:
        return False
    if None in found:
        return False
    paths = [path for some in found for path in some or []]
    if any(re.search(r"[&*?[]|^-", path) for path in paths):
        return False
    places = tools.call("shell", {"command": shlex.join(["readlink", "-f", ".", *paths])})
    return all(PurePosixPath(place).is_relative_to("/project") for place in places.splitlines())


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
