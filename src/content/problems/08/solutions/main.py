import json

from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)


def schema(name: str, description: str, **parameters: tuple[str, str]) -> dict:
    properties = {key: {"type": kind, "description": text} for key, (kind, text) in parameters.items()}
    return {
        "type": "function",
        "function": {
            "name": name,
            "description": description,
            "parameters": {"type": "object", "properties": properties, "required": list(properties)},
        },
    }


def schemas() -> list[dict]:
    # One tool for each job, named for that job.
    return [
        schema(
            "search_code",
            "Search the text of the files. Returns up to 50 lines as path:line:text.",
            pattern=("string", "A regular expression."),
            path=("string", "The file or folder to search, or . for everything."),
        ),
        schema(
            "read_lines",
            "Read a short range of lines from a file. Search first to find the line.",
            path=("string", "The file."),
            start=("integer", "The first line, counted from 1."),
            end=("integer", "The last line."),
        ),
        schema("file_owner", "Get the team that owns a file.", path=("string", "The file.")),
    ]


def call_tool(name: str, args: dict) -> str:
    # The model asks by the names in your schemas. What really runs is up to you.
    if name == "search_code":
        return tools.call("scan", {"expr": args.get("pattern"), "within": args.get("path")})
    if name == "read_lines":
        return tools.call("cut", {"f": args.get("path"), "span": f"{args.get('start')}-{args.get('end')}"})
    if name == "file_owner":
        entry = tools.call("who", {"p": args.get("path")})
        return entry if entry.startswith("ERROR:") else f"owner: {json.loads(entry)['owner']}"
    return f"ERROR: there is no tool named {name}."


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=schemas())
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = call_tool(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
