"""Tools fetched once; the system prompt is rebuilt each step with only the region, placed after the handbook."""

from harness import Task, llm, tools

INSTRUCTIONS = (
    "You answer questions about the settings of a hosted service. Use the tools to "
    "follow a setting to its entry in the handbook, and take the value for the region "
    "that is in service now. Reply with only the value: no sentence, no explanation."
)


def region():
    return tools.call("get_status", {}).split(" Jobs in the queue")[0]


def run(task: Task) -> str:
    schemas, handbook = tools.schemas(), tools.call("get_handbook", {})
    messages = [{"role": "user", "content": task.question}]
    while True:
        system = {"role": "system", "content": f"{INSTRUCTIONS}\n\n{handbook}\n\n{region()}"}
        resp = llm.chat([system, *messages], tools=schemas)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
