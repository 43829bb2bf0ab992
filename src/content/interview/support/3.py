import json

from harness import Task, ToolCall, llm, tools

SYSTEM_PROMPT = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)

TYPES = {"string": str, "integer": int}
TIMEOUT = "ERROR: timeout"
TRIES = 5


def faults_in(call: ToolCall) -> list[str]:
    """Each way in which the call breaks its schema, in words that the model can act on."""
    schemas = {tool["function"]["name"]: tool["function"]["parameters"] for tool in tools.schemas()}
    if call.name not in schemas:
        return [f"there is no tool {call.name}, only {', '.join(schemas)}"]
    try:
        json.loads(call.raw_args)
    except ValueError as error:
        return [f"the arguments are not valid JSON: {error}"]

    schema = schemas[call.name]
    faults = [f"{name} is missing" for name in schema["required"] if name not in call.args]
    for name, value in call.args.items():
        rule = schema["properties"].get(name)
        if rule is None:
            faults.append(f"there is no argument {name}, only {', '.join(schema['properties'])}")
        elif type(value) is not TYPES[rule["type"]]:  # Not isinstance, to which True is an int.
            faults.append(f"{name} must be of type {rule['type']}, not {value!r}. {rule['description']}")
        elif "minimum" in rule and value < rule["minimum"]:
            faults.append(f"{name} must be at least {rule['minimum']}")
    return faults


def retry(name: str, args: dict) -> str:
    """Only for a call that is safe to repeat."""
    for _ in range(TRIES):
        result = tools.call(name, args)
        if result != TIMEOUT:
            return result
    return TIMEOUT


def send_once(email: dict) -> str:
    for _ in range(TRIES):
        result = tools.call("send_email", email)
        if result != TIMEOUT:
            return result
        sent = retry("list_emails", {"to": email["to"]})
        if sent == TIMEOUT:
            break  # With no way to know, a missing email is better than a second one.
        if email in json.loads(sent):
            return json.dumps(email)
    return TIMEOUT


def call_once(call: ToolCall) -> str:
    if call.name == "refund":
        # One key for each request of the model's, and the same key for every try of it.
        return retry("refund", {**call.args, "idempotency_key": call.id})
    if call.name == "send_email":
        return send_once(call.args)
    return retry(call.name, call.args)


def call_tool(call: ToolCall) -> str:
    faults = faults_in(call)
    if faults:
        return f"ERROR: the call was not run: {'; '.join(faults)}"
    return call_once(call)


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
            result = call_tool(call)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
