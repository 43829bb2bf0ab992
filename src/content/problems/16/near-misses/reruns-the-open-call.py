import json

from harness import Task, llm, memory, tools

SYSTEM_PROMPT = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


def open_calls(messages: list[dict]) -> list[dict]:
    answered = {message.get("tool_call_id") for message in messages}
    asked = [call for message in messages for call in message.get("tool_calls", [])]
    return [call for call in asked if call["id"] not in answered]


def run(task: Task) -> str:
    messages: list[dict] = json.loads(memory.get("journal") or "[]") or [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]

    def record(message: dict) -> None:
        messages.append(message)
        memory.save("journal", json.dumps(messages))

    while True:
        # A kill may have left calls with no result. They come before the model's next step.
        for call in open_calls(messages):
            name, args = call["function"]["name"], json.loads(call["function"]["arguments"])
            record({"role": "tool", "tool_call_id": call["id"], "content": tools.call(name, args)})

        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        record(resp.message)  # On record before any of its calls is run.
