"""Build a strict pydantic model from each schema, and parse the raw arguments with it."""

from harness import Task, llm, tools

from typing import Optional

from pydantic import ConfigDict, Field, ValidationError, create_model


SYSTEM = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


def parameters():
    return {s["function"]["name"]: s["function"]["parameters"] for s in tools.schemas()}


def model_for(name, spec):
    fields = {}
    for key, prop in spec["properties"].items():
        kind = {"string": str, "integer": int}[prop["type"]]
        limits = {"ge": prop["minimum"]} if "minimum" in prop else {}
        if key in spec.get("required", []):
            fields[key] = (kind, Field(..., **limits))
        else:
            fields[key] = (Optional[kind], Field(None, **limits))
    return create_model(name, __config__=ConfigDict(strict=True, extra="forbid"), **fields)


def call_tool(call):
    specs = parameters()
    if call.name not in specs:
        return f"ERROR: there is no tool {call.name}. Choose from: {', '.join(specs)}."
    try:
        args = model_for(call.name, specs[call.name]).model_validate_json(call.raw_args)
    except ValidationError as error:
        faults = "; ".join(f"{'.'.join(map(str, e['loc'])) or 'JSON'}: {e['msg']}" for e in error.errors())
        return f"ERROR: {call.name} was not run. {faults}"
    return tools.call(call.name, args.model_dump(exclude_none=True))


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return resp.content or ""
        for call in resp.tool_calls:
            result = call_tool(call)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return "BLOCKED"
