import inspect
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

from harness._tools import Tools
from harness.errors import ProviderError, RequestError
from sandbox.engine import ask
from sandbox.streams import counted


def _spelled_otherwise(owner: object, name: str, spellings: dict[str, str]) -> AttributeError:
    missing = f"'{type(owner).__name__}' object has no attribute '{name}'"
    if name not in spellings:
        return AttributeError(missing)
    sdk = "The `openai` SDK works here too, if you prefer its spelling: `from openai import OpenAI`."
    return AttributeError(f"{missing}. With `llm.chat`, write {spellings[name]}. {sdk}")


@dataclass
class Usage:
    # Adapters record `asdict(usage)` or `vars(usage)`, and the bench's format allows only the three fields.
    # A slot shows in neither.
    __slots__ = ("__dict__", "_cached")

    prompt_tokens: int
    completion_tokens: int
    total_tokens: int

    @property
    def cached_tokens(self) -> int:
        """The part of `prompt_tokens` that the provider read from its cache."""
        return getattr(self, "_cached", 0)

    def __repr__(self) -> str:
        counts = {**vars(self), "cached_tokens": self.cached_tokens}
        return f"Usage({', '.join(f'{name}={count}' for name, count in counts.items())})"


def _usage(counts: dict[str, int]) -> Usage:
    usage = Usage(counts["prompt_tokens"], counts["completion_tokens"], counts["total_tokens"])
    usage._cached = counts.get("cached_tokens", 0)
    return usage


@dataclass
class ToolCall:
    id: str
    name: str
    args: dict[str, Any]
    """Empty when the model's JSON was broken."""
    raw_args: str

    def __getattr__(self, name: str) -> NoReturn:
        ours = "`call.name`, `call.args` (a dict) or `call.raw_args` (the JSON text)"
        raise _spelled_otherwise(self, name, dict.fromkeys(("function", "arguments", "input"), ours))


@dataclass
class Response:
    content: str | None
    tool_calls: list[ToolCall]
    """Empty when the reply is an answer."""
    message: dict[str, Any]
    """The assistant message, ready to append to `messages`."""
    usage: Usage
    finish_reason: str = "stop"
    """`"stop"`, `"tool_calls"`, or `"length"` when the reply was cut off."""

    def __getattr__(self, name: str) -> NoReturn:
        spellings = {
            **dict.fromkeys(("choices", "output", "output_text"), "`resp.content` or `resp.tool_calls`"),
            **dict.fromkeys(("model_dump", "to_dict", "dict"), "`resp.message`, which is a dict already"),
            "stop_reason": "`resp.finish_reason`",
        }
        raise _spelled_otherwise(self, name, spellings)


def _tool_call(call: dict[str, Any]) -> ToolCall:
    raw_args = call["function"]["arguments"]
    try:
        args = json.loads(raw_args)
    except ValueError:
        args = {}
    return ToolCall(call["id"], call["function"]["name"], args if isinstance(args, dict) else {}, raw_args)


def _stream(chunks: list[dict[str, Any]], error: str | None) -> Iterator[dict[str, Any]]:
    yield from counted(chunks)
    if error:
        raise ProviderError(error)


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


def _refuse_keywords(names: Iterable[str]) -> NoReturn:
    parameters = inspect.signature(LLM.chat).parameters.values()
    known = ", ".join(parameter.name for parameter in parameters if parameter.kind is parameter.KEYWORD_ONLY)
    unknown = ", ".join(f"`{name}`" for name in names)
    raise TypeError(f"`llm.chat` has no option {unknown}. After `messages` and `tools` it takes: {known}.")


class LLM:
    def chat(
        self,
        messages: Sequence[dict[str, Any]],
        tools: Sequence[dict[str, Any]] | None = None,
        *,
        tool_choice: str | dict[str, Any] | None = None,
        response_format: dict[str, Any] | None = None,
        parallel_tool_calls: bool | None = None,
        max_tokens: int | None = None,
        max_completion_tokens: int | None = None,
        temperature: float | None = None,
        stop: str | Sequence[str] | None = None,
        stream: bool = False,
        stream_options: dict[str, Any] | None = None,
        model: str | None = None,
        **unknown: object,
    ) -> Any:
        """Send the conversation to the model and wait for its reply. Costs one step.

        The options are those of Chat Completions. Whatever `model` says, the run's model answers.
        Returns a `Response`, or with `stream=True` an iterator of chunks, the last of which has the usage.
        """
        if unknown:
            _refuse_keywords(unknown)
        options = {
            "tool_choice": tool_choice,
            "response_format": response_format,
            "parallel_tool_calls": parallel_tool_calls,
            "max_tokens": max_completion_tokens if max_tokens is None else max_tokens,
            "temperature": temperature,
            "stop": stop,
            "stream": True if stream else None,
        }
        given = {name: value for name, value in options.items() if value is not None}
        reply = ask("llm.chat", {"messages": messages, "tools": tools, **given}, default=_refuse)
        if stream:
            return _stream(reply["chunks"], reply["error"])
        message, usage = reply["message"], reply["usage"]
        return Response(
            content=message["content"],
            tool_calls=[_tool_call(call) for call in message.get("tool_calls", [])],
            message=message,
            usage=_usage(usage),
            finish_reason=reply["finish_reason"],
        )

    def count_tokens(
        self, messages: Sequence[dict[str, Any]], tools: Sequence[dict[str, Any]] | None = None
    ) -> int:
        """The tokens that this request would count. Costs nothing."""
        return ask("llm.count_tokens", {"messages": messages, "tools": tools}, default=_refuse)
