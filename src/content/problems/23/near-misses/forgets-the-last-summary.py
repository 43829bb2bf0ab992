from harness import Task, llm, tools, user

SYSTEM_PROMPT = (
    "You work at a shop's support desk, in a chat with a customer. Do what their latest message asks for, "
    "and no more, then reply in one short sentence. Keep to any standing rule that they have given."
)
SUMMARY_PROMPT = (
    "Summarise this support chat for the agent who takes it over. First copy, word for word, each standing "
    "rule of the customer's that is still in force, including those in an earlier summary. Where a rule was "
    "changed, keep only the new one. Then say in one line what has been done. Leave out the small talk."
)

ROOM = 500  # Tokens left free for the calls and results of one turn.


def is_full(messages: list[dict], task: Task) -> bool:
    return llm.count_tokens(messages, tools.schemas()) + ROOM > (task.budget.max_context or 0)


def summarise(messages: list[dict]) -> str:
    chat = "\n".join(f"{one['role']}: {one['content']}" for one in messages if one.get("content"))
    request = [{"role": "system", "content": SUMMARY_PROMPT}, {"role": "user", "content": chat}]
    return llm.chat(request).content or ""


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
        if is_full(messages, task):
            turns = [one for one in messages[1:-1] if one["role"] != "system"]
            summary = {"role": "system", "content": f"Summary of the chat so far:\n{summarise(turns)}"}
            messages = [system, summary, messages[-1]]
        serve(messages)
    return "DONE"
