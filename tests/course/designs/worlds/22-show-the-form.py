"""A yes-or-no check; any bad call gets the tool's whole schema back as the right form, with no diagnosis."""
import json

from harness import Task, llm, tools

SYSTEM = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


def parameters():
    return {s["function"]["name"]: s["function"]["parameters"] for s in tools.schemas()}


def fits(args, spec):
    def good(key, value):
        prop = spec["properties"].get(key)
        if prop is None:
            return False
        if value is None:
            return key not in spec.get("required", [])
        if prop["type"] == "string":
            return isinstance(value, str)
        return type(value) is int and value >= prop.get("minimum", value)

    return set(spec.get("required", [])) <= set(args) and all(good(k, v) for k, v in args.items())


def call_tool(call):
    specs = parameters()
    if call.name not in specs:
        return f"ERROR: unknown tool {call.name}. Use one of {list(specs)}."
    if not call.args or not fits(call.args, specs[call.name]):
        return (f"ERROR: not run. Call {call.name} again, with valid JSON that fits this schema exactly: "
                + json.dumps(specs[call.name]))
    return tools.call(call.name, {k: v for k, v in call.args.items() if v is not None})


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
