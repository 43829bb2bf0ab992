"""Pydantic parses and checks each call, and words the errors."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from harness import Task, ToolCall, llm, tools

SYSTEM_PROMPT = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)

TYPES = {"string": str, "integer": int}


def model_of(name: str, schema: dict) -> type[BaseModel]:
    fields: dict[str, Any] = {}
    for argument, rule in schema["properties"].items():
        default = ... if argument in schema["required"] else None
        fields[argument] = (TYPES[rule["type"]], Field(default, ge=rule.get("minimum")))
    # By default pydantic converts what it can, and ignores names that it does not know.
    return create_model(name, __config__=ConfigDict(strict=True, extra="forbid"), **fields)


def call_tool(call: ToolCall, models: dict[str, type[BaseModel]]) -> str:
    if call.name not in models:
        return f"ERROR: there is no tool {call.name}."
    try:
        args = models[call.name].model_validate_json(call.raw_args)
    except ValidationError as error:
        return f"ERROR: the call was not run: {error.json(include_url=False)}"
    return tools.call(call.name, args.model_dump(exclude_unset=True))


def run(task: Task) -> str:
    functions = [tool["function"] for tool in tools.schemas()]
    models = {one["name"]: model_of(one["name"], one["parameters"]) for one in functions}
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
            result = call_tool(call, models)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
