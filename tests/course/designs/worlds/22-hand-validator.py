"""Check each call against its schema by hand, and name every fault in the result."""
import json

from harness import Task, llm, tools

SYSTEM = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


def parameters():
    return {s["function"]["name"]: s["function"]["parameters"] for s in tools.schemas()}


def call_tool(call):
    spec = parameters().get(call.name)
    if spec is None:
        return f"ERROR: there is no tool {call.name}. The tools are: {', '.join(parameters())}."
    try:
        args = json.loads(call.raw_args)
    except ValueError:
        args = None
    if not isinstance(args, dict):
        return "ERROR: the arguments are not a valid JSON object. Nothing was run."
    required, known = spec.get("required", []), spec["properties"]
    args = {k: v for k, v in args.items() if v is not None or k not in known}
    faults = [f"`{k}` is missing" for k in required if k not in args]
    for key, value in args.items():
        if key not in known:
            faults.append(f"`{key}` is not an argument (they are {', '.join(known)})")
        elif type(value) is not {"string": str, "integer": int}[known[key]["type"]]:
            faults.append(f"`{key}` must be of type {known[key]['type']}: {known[key].get('description', '')}")
        elif "minimum" in known[key] and value < known[key]["minimum"]:
            faults.append(f"`{key}` must be at least {known[key]['minimum']}")
    if faults:
        return f"ERROR: {call.name} was not run: " + "; ".join(faults)
    return tools.call(call.name, args)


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
