from harness import Task, llm


def ask() -> str:
    return llm.chat([{"role": "tool", "tool_call_id": "none", "content": "?"}]).content or ""


def run(task: Task) -> str:
    return ask()
