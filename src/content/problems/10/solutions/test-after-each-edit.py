from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You fix bugs in a Python project. "
    "Use the tools to read the code and to change it. "
    "End your final reply with a line that holds one word: "
    "DONE if the tests pass, or BLOCKED if you cannot make them pass."
)

WRITING_TOOLS = ("edit_file", "write_file", "delete_file")
MAX_IDLE_TURNS = 2


def run(task: Task) -> str:
    """The model's reports count for nothing. The job is done as soon as an edit makes the tests pass."""
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    idle_turns = 0
    while idle_turns < MAX_IDLE_TURNS:
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            idle_turns += 1
            messages.append({"role": "user", "content": "The tests do not pass yet. Go on."})

        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            if call.name in WRITING_TOOLS:
                output = tools.call("run_tests")
                if output.endswith("exit code: 0"):
                    return "The tests pass.\nDONE"
                failures = [line for line in output.splitlines() if line.startswith(("FAILED", "ERROR"))]
                result = "\n".join([result, "These tests fail:", *failures])
                idle_turns = 0
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return "The tests fail, and the model has no more edits to make.\nBLOCKED"
