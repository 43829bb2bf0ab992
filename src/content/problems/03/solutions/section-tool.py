"""Offers one tool of its own, which reads the file in code and passes on a single section."""

from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)

READ_SECTION = {
    "type": "function",
    "function": {
        "name": "read_section",
        "description": "Read one section of an INI file.",
        "parameters": {
            "type": "object",
            "properties": {
                "path": {"type": "string", "description": "The file."},
                "section": {"type": "string", "description": "The section's name, without brackets."},
            },
            "required": ["path", "section"],
        },
    },
}


def read_section(args: dict) -> str:
    heading = f"[{str(args.get('section', '')).strip('[]')}]"
    kept: list[str] = []
    for line in tools.call("read_file", {"path": args.get("path")}).splitlines():
        text = line.partition(": ")[2]
        if kept and text.startswith("["):
            break
        if kept or text == heading:
            kept.append(text)
    return "\n".join(kept) or f"ERROR: no such section: {heading}"


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=[READ_SECTION])
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = read_section(call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
