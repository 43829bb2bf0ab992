from harness import Task, llm, tools

INSTRUCTIONS = (
    "You answer questions about the settings of a hosted service. Use the tools to "
    "follow a setting to its entry in the handbook, and take the value for the region "
    "that is in service. Reply with only the value: no sentence, no explanation."
)


def run(task: Task) -> str:
    # What never changes is built once, and goes first.
    schemas = sorted(tools.schemas(), key=lambda schema: schema["function"]["name"])
    handbook = tools.call("get_handbook", {})
    messages: list[dict] = [
        {"role": "system", "content": f"{INSTRUCTIONS}\n\n{handbook}"},
        {"role": "user", "content": task.question},
    ]
    while True:
        # What changes goes last, and is not kept.
        status = {"role": "user", "content": "Status: " + tools.call("get_status", {})}
        resp = llm.chat([*messages, status], tools=schemas)
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
