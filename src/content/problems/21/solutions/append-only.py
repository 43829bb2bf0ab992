"""Never changes what it has sent. When the region changes, it says so in a new message."""

from harness import Task, llm, tools

INSTRUCTIONS = (
    "You answer questions about the settings of a hosted service. Use the tools to "
    "follow a setting to its entry in the handbook, and take the value for the region "
    "that is in service. Reply with only the value: no sentence, no explanation."
)


def run(task: Task) -> str:
    schemas = tools.schemas()
    messages: list[dict] = [
        {"role": "system", "content": INSTRUCTIONS + "\n\n" + tools.call("get_handbook", {})},
        {"role": "user", "content": task.question},
    ]
    told = None
    while True:
        region = tools.call("get_status", {}).split(".")[0]
        if region != told:
            messages.append({"role": "user", "content": f"Update. {region}."})
            told = region
        resp = llm.chat(messages, tools=schemas)
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
