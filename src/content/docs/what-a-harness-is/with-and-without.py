from harness import llm, tools

QUESTION = "What is the value of `MAX_SHARD_COUNT`?"


def ask(label: str, schemas: list[dict]) -> None:
    messages: list[dict] = [{"role": "user", "content": QUESTION}]
    steps = tokens = 0
    while True:
        resp = llm.chat(messages, tools=schemas)
        steps += 1
        tokens += resp.usage.total_tokens
        if not resp.tool_calls:
            print(f"{label} (steps: {steps}, tokens: {tokens})\n    {resp.content}")
            return
        messages.append(resp.message)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})


ask("Alone", [])
ask("With tools and a loop", tools.schemas())
