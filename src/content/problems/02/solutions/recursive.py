"""Takes one turn, and calls itself for the next. The answer comes back through a tool of its own."""

from harness import Task, llm, tools

SYSTEM_PROMPT = "You answer questions about a code repository. Use the tools, then call submit_answer."

SUBMIT_ANSWER = {
    "type": "function",
    "function": {
        "name": "submit_answer",
        "description": "Hand in the final answer.",
        "parameters": {
            "type": "object",
            "properties": {"value": {"type": "string", "description": "The bare value."}},
            "required": ["value"],
        },
    },
}


def take_turn(messages: list[dict]) -> str:
    resp = llm.chat(messages, tools=[*tools.schemas(), SUBMIT_ANSWER])
    results: list[dict] = []
    for call in resp.tool_calls:
        if call.name == "submit_answer":
            return str(call.args.get("value", ""))
        results.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
    return take_turn([*messages, resp.message, *results]) if results else resp.content or ""


def run(task: Task) -> str:
    return take_turn(
        [{"role": "system", "content": SYSTEM_PROMPT}, {"role": "user", "content": task.question}]
    )
