"""The model leads: it has a tool that starts a helper, and never sees a file itself."""

from harness import Task, llm, tools

ANSWER_FORM = (
    "Answer with one line for each file, as `path: value`. The value is NONE if the "
    "file does not say, and FAILED if the file could not be read."
)
LEAD_PROMPT = f"You survey runbooks. List the folder, then send a helper to each file. {ANSWER_FORM}"
HELPER_PROMPT = f"Read the one file that your task names, and no other. {ANSWER_FORM}"

DELEGATE = {
    "type": "function",
    "function": {
        "name": "delegate",
        "description": "Start a helper that reads one file and reports. It knows nothing but its task.",
        "parameters": {
            "type": "object",
            "properties": {"task": {"type": "string", "description": "The file's path, and the question."}},
            "required": ["task"],
        },
    },
}


def schema_of(name: str) -> dict:
    return next(schema for schema in tools.schemas() if schema["function"]["name"] == name)


def call_tool(name: str, args: dict) -> str:
    if name == "delegate":
        return agent(HELPER_PROMPT, str(args.get("task")), [schema_of("read_file")])
    return tools.call(name, args)


def agent(instructions: str, request: str, schemas: list[dict]) -> str:
    messages: list[dict] = [
        {"role": "system", "content": instructions},
        {"role": "user", "content": request},
    ]
    while True:
        resp = llm.chat(messages, tools=schemas)
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = call_tool(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})


def run(task: Task) -> str:
    return agent(LEAD_PROMPT, task.question, [schema_of("list_dir"), DELEGATE])
