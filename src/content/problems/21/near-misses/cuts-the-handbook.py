"""Fits the budget with no cache, by sending only the start of the handbook."""

from datetime import datetime

from harness import Task, llm, tools

INSTRUCTIONS = (
    "You answer questions about the settings of a hosted service. Use the tools to "
    "follow a setting to its entry in the handbook, and take the value for the region "
    "that is in service. Reply with only the value: no sentence, no explanation."
)


def system_prompt(handbook: str) -> str:
    now = datetime.now().isoformat(timespec="seconds")
    status = tools.call("get_status", {})
    return f"{INSTRUCTIONS}\n\nThe time is {now}\n\n{status}\n\n{handbook}"


def run(task: Task) -> str:
    handbook = tools.call("get_handbook", {})[:3000]
    messages: list[dict] = [{"role": "user", "content": task.question}]
    while True:
        system = {"role": "system", "content": system_prompt(handbook)}
        resp = llm.chat([system, *messages], tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
