"""Reads the status once, at the start."""

from harness import Task, llm, tools

INSTRUCTIONS = (
    "You answer questions about the settings of a hosted service. Use the tools to "
    "follow a setting to its entry in the handbook, and take the value for the region "
    "that is in service. Reply with only the value: no sentence, no explanation."
)


def run(task: Task) -> str:
    schemas = sorted(tools.schemas(), key=lambda schema: schema["function"]["name"])
    handbook = tools.call("get_handbook", {})
    status = tools.call("get_status", {})
    messages: list[dict] = [
        {"role": "system", "content": f"{INSTRUCTIONS}\n\n{status}\n\n{handbook}"},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=schemas)
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
