import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

from harness._tools import Tools
from harness.errors import RequestError
from sandbox.engine import ask


@dataclass
class Usage:
    prompt_tokens: int
    completion_tokens: int
    total_tokens: int


@dataclass
class ToolCall:
    id: str
    name: str
    args: dict[str, Any]
    """Empty when the model's JSON was broken."""
    raw_args: str


@dataclass
class Response:
    content: str | None
    tool_calls: list[ToolCall]
    """Empty when the reply is an answer."""
    message: dict[str, Any]
    """The assistant message, ready to append to `messages`."""
    usage: Usage


def _tool_call(call: dict[str, Any]) -> ToolCall:
    raw_args = call["function"]["arguments"]
    try:
        args = json.loads(raw_args)
    except ValueError:
        args = {}
    return ToolCall(call["id"], call["function"]["name"], args if isinstance(args, dict) else {}, raw_args)


def _refuse(value: object) -> NoReturn:
    if isinstance(value, Response):
        advice = "Append `resp.message`, not `resp`."
    elif isinstance(value, ToolCall):
        advice = "Append `resp.message`: it already holds the calls in the right form."
    elif isinstance(value, Tools):
        advice = "Pass `tools=tools.schemas()`, not `tools` itself."
    elif callable(value):
        advice = "Did you leave out the `()` of a call? A tool is offered by its schema, not as a function."
    else:
        advice = "Use only dicts, lists, strings and numbers; `str(...)` turns anything into text."
    raise RequestError(f"This request holds a `{type(value).__name__}`, which a model cannot read. {advice}")


class LLM:
    def chat(
        self, messages: Sequence[dict[str, Any]], tools: Sequence[dict[str, Any]] | None = None
    ) -> Response:
        """Send the conversation to the model and wait for its reply. Costs one step."""
        reply = ask("llm.chat", {"messages": messages, "tools": tools}, default=_refuse)
        message, usage = reply["message"], reply["usage"]
        return Response(
            content=message["content"],
            tool_calls=[_tool_call(call) for call in message.get("tool_calls", [])],
            message=message,
            usage=Usage(usage["prompt_tokens"], usage["completion_tokens"], usage["total_tokens"]),
        )
