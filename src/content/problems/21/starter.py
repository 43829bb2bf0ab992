from datetime import datetime

from harness import Task, llm, tools

INSTRUCTIONS = (
    "You answer questions about the settings of a hosted service. Use the tools to "
    "follow a setting to its entry in the handbook, and take the value for the region "
    "that is in service. Reply with only the value: no sentence, no explanation."
)


def system_prompt(handbook: str) -> str:
    # Made anew for each request, so that the model is always up to date.
    now = datetime.now().isoformat(timespec="seconds")
    status = tools.call("get_status", {})
    return f"{INSTRUCTIONS}\n\nThe time is {now}\n\n{status}\n\n{handbook}"


def run(task: Task) -> str:
    handbook = tools.call("get_handbook", {})
    messages: list[dict] = [{"role": "user", "content": task.question}]
    while True:
        system = {"role": "system", "content": system_prompt(handbook)}
        resp = llm.chat([system, *messages], tools=tools.schemas())
        print(f"{resp.usage.cached_tokens} of {resp.usage.prompt_tokens} tokens came from the cache")
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
