from harness import Task, llm, tools

KEEP = 1500  # characters from each end of a long result


def clip(text: str) -> str:
    if len(text) <= 2 * KEEP:
        return text
    return f"{text[:KEEP]}\n[... {len(text) - 2 * KEEP} characters omitted ...]\n{text[-KEEP:]}"


READ = {
    "type": "function",
    "function": {
        "name": "read_file",
        "description": "Show a file. Long files are shortened for you.",
        "parameters": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]},
    },
}


def run(task: Task) -> str:
    messages = [
        {"role": "system", "content": "Open the file in question and report the setting. Value only; tokens are scarce."},
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=[READ])
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            body = tools.call("read_file", {"path": call.args.get("path", "")})
            messages.append({"role": "tool", "tool_call_id": call.id, "content": clip(body)})
    return ""
