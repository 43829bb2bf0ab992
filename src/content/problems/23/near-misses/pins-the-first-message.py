from harness import Task, llm, tools, user

SYSTEM_PROMPT = (
    "You work at a shop's support desk, in a chat with a customer. Do what their latest message asks for, "
    "and no more, then reply in one short sentence. Keep to any standing rule that they have given."
)

ROOM = 500  # Tokens left free for the calls and results of one turn.


def is_full(messages: list[dict], task: Task) -> bool:
    return llm.count_tokens(messages, tools.schemas()) + ROOM > (task.budget.max_context or 0)


def drop_a_turn(messages: list[dict], start: int) -> None:
    del messages[start]
    while messages[start]["role"] != "user":
        del messages[start]


def serve(messages: list[dict]) -> None:
    """Runs the model until it has answered the latest message."""
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})


def run(task: Task) -> str:
    system = {"role": "system", "content": f"{SYSTEM_PROMPT}\n{task.question}"}
    messages: list[dict] = [system]
    while (text := user.next_message()) is not None:
        messages.append({"role": "user", "content": text})
        while is_full(messages, task):
            drop_a_turn(messages, 2)
        serve(messages)
    return "DONE"
