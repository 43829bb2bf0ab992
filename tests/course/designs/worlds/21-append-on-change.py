"""A strictly append-only history, with a note only when the region changes, and an answer redone if it moved meanwhile."""

from harness import Task, llm, tools

INSTRUCTIONS = (
    "You answer questions about the settings of a hosted service. Use the tools to "
    "follow a setting to its entry in the handbook, and take the value for the region "
    "that is in service now. Reply with only the value: no sentence, no explanation."
)


def region():
    return tools.call("get_status", {}).split(" Jobs in the queue")[0]


def run(task: Task) -> str:
    schemas = sorted(tools.schemas(), key=lambda s: s["function"]["name"])
    system = INSTRUCTIONS + "\n\n" + tools.call("get_handbook", {})
    told = region()
    messages = [{"role": "system", "content": system}, {"role": "user", "content": f"{told}\n\n{task.question}"}]
    while True:
        resp = llm.chat(messages, tools=schemas)
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
        if (now := region()) != told:
            told = now
            messages.append({"role": "user", "content": f"The service has moved. {now} Answer for that region."})
        elif not resp.tool_calls:
            return resp.content or ""
