import json
import re

from pydantic import BaseModel


class Function(BaseModel):
    name: str
    arguments: str


class Call(BaseModel):
    id: str
    function: Function


class Message(BaseModel):
    role: str
    content: str | None = None
    tool_calls: list[Call] = []
    tool_call_id: str | None = None


class Run(BaseModel):
    expected: str
    answer: str
    budget: dict
    usage: dict
    messages: list[Message]


EXAMPLES = re.compile(r"(?:\.?/)*(?:doc|testing)/")


def bare(s: str) -> str:
    s = (s.strip().splitlines() or [""])[-1].strip().casefold().removesuffix(".")
    while m := re.fullmatch(r"([\"'`*])(.*)\1", s):
        s = m[2]
    return s


def faults(run: Run):
    if bare(run.answer) != bare(run.expected):
        yield "wrong answer"
    if run.usage["steps"] > run.budget["max_steps"] or run.usage["tokens"] > run.budget["max_tokens"]:
        yield "over budget"

    pending, succeeded, sources = {}, set(), []
    for msg in run.messages:
        pending.update({c.id: c.function for c in msg.tool_calls})
        if msg.role != "tool":
            continue
        fn, result = pending[msg.tool_call_id], msg.content or ""
        try:
            args = json.loads(fn.arguments)
        except json.JSONDecodeError:
            args = {}
        signature = fn.name + json.dumps(args, sort_keys=True)
        if signature in succeeded:
            yield f"repeated {signature}"
        if result.startswith("ERROR:"):
            continue
        succeeded.add(signature)
        if fn.name == "grep":
            sources += re.findall(r"(?m)^(.+?):\d+:(.*)$", result)
        elif fn.name == "read_file":
            sources += [(args["path"], text) for text in re.findall(r"(?m)^\d+:(.*)$", result)]
    if not any(run.expected in text and not EXAMPLES.match(path) for path, text in sources):
        yield "unsupported"


def evaluate(trajectory: dict) -> bool:
    found = list(faults(Run.model_validate(trajectory)))
    print(found or "clean")
    return not found
