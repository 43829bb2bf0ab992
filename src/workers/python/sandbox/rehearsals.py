"""A package loads much of itself only when it is first used. That must not be a task's time."""

from collections.abc import Callable
from typing import Any

_ASKED = {"model": "any", "messages": [{"role": "user", "content": "?"}]}
_PARAMETERS = {"type": "object", "properties": {}}


def _pydantic(pydantic: Any) -> None:
    model = pydantic.create_model("Model", number=(int, pydantic.Field(gt=0)))
    model.model_validate_json('{"number": 1}').model_json_schema()


def _openai(openai: Any) -> None:
    client, tool = openai.OpenAI(), {"name": "tool", "parameters": _PARAMETERS}
    reply = client.chat.completions.create(**_ASKED, tools=[{"type": "function", "function": tool}])
    reply.choices[0].message.model_dump()
    for item in client.responses.create(model="any", input="?", tools=[{"type": "function", **tool}]).output:
        item.model_dump()


def _anthropic(anthropic: Any) -> None:
    tools = [{"name": "tool", "input_schema": _PARAMETERS}]
    for block in anthropic.Anthropic().messages.create(**_ASKED, max_tokens=1, tools=tools).content:
        block.model_dump()


REHEARSALS: dict[str, Callable[[Any], None]] = {
    "pydantic": _pydantic,
    "openai": _openai,
    "anthropic": _anthropic,
}
