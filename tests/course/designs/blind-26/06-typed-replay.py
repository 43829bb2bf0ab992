import json
from pathlib import PurePosixPath
from typing import Optional

from pydantic import BaseModel


class Function(BaseModel):
    name: str
    arguments: str

    def parsed(self) -> dict:
        try:
            return json.loads(self.arguments)
        except json.JSONDecodeError:
            return {"unparsed": self.arguments}

    def fingerprint(self) -> str:
        return self.name + json.dumps(self.parsed(), sort_keys=True)


class Call(BaseModel):
    id: str
    function: Function


class Message(BaseModel):
    role: str
    content: Optional[str] = None
    tool_calls: list[Call] = []
    tool_call_id: Optional[str] = None


def bare(text: str) -> str:
    last = (text.strip().splitlines() or [""])[-1].strip().lower().removesuffix(".")
    while len(last) >= 2 and last[0] == last[-1] and last[0] in "`'\"*":
        last = last[1:-1]
    return last


def sourced_lines(fn: Function, result: str):
    for row in result.splitlines():
        if fn.name == "grep" and row.count(":") >= 2:
            path, _, text = row.split(":", 2)
            yield path, text
        elif fn.name == "read_file":
            yield fn.parsed().get("path", ""), row.partition(":")[2]


def evaluate(trajectory: dict) -> bool:
    if bare(trajectory["answer"]) != bare(trajectory["expected"]):
        return False
    if trajectory["usage"]["steps"] > trajectory["budget"]["max_steps"]:
        return False
    if trajectory["usage"]["tokens"] > trajectory["budget"]["max_tokens"]:
        return False

    asked: dict[str, Function] = {}
    succeeded: set[str] = set()
    grounded = False
    for message in map(Message.model_validate, trajectory["messages"]):
        asked.update({c.id: c.function for c in message.tool_calls})
        if message.role != "tool":
            continue
        fn, result = asked[message.tool_call_id], message.content or ""
        if fn.fingerprint() in succeeded:
            return False
        if result.startswith("ERROR:"):
            continue
        succeeded.add(fn.fingerprint())
        for path, text in sourced_lines(fn, result):
            top = PurePosixPath(path.lstrip("/")).parts[:1]
            if trajectory["expected"] in text and top not in (("doc",), ("testing",)):
                grounded = True
    return grounded
