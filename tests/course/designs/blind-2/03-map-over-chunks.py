from harness import Task, llm, tools


def digest(question, text):
    notes = []
    for at in range(0, len(text), 12000):
        ask = f"{text[at:at + 12000]}\n\nQuote the lines above that answer this, or say NONE: {question}"
        notes.append(llm.chat([{"role": "user", "content": ask}], max_tokens=80).content or "")
    return "\n".join(notes)


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "Read the relevant file; long results get condensed for you. Reply with the value only."},
            {"role": "user", "content": task.question}]
    while True:
        resp = llm.chat(chat, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        for call in resp.tool_calls:
            out = tools.call(call.name, {k: v for k, v in call.args.items() if k in ("path", "pattern")})
            chat.append({"role": "tool", "tool_call_id": call.id, "content": digest(task.question, out) if len(out) > 5000 else out})
