"""Sorted tools and a fixed system prompt; the fresh status rides as a last message that is never kept."""

from harness import Task, llm, tools

INSTRUCTIONS = (
    "You answer questions about the settings of a hosted service. Use the tools to "
    "follow a setting to its entry in the handbook, and take the value for the region "
    "that is in service now. Reply with only the value: no sentence, no explanation."
)


def run(task: Task) -> str:
    schemas = sorted(tools.schemas(), key=lambda s: s["function"]["name"])
    system = INSTRUCTIONS + "\n\n" + tools.call("get_handbook", {})
    messages = [{"role": "system", "content": system}, {"role": "user", "content": task.question}]
    while True:
        status = {"role": "user", "content": "Current status: " + tools.call("get_status", {})}
        resp = llm.chat([*messages, status], tools=schemas)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
