from harness import RequestError, llm, tools

messages = [{"role": "user", "content": "Refund order 7."}]
sample = tools.schemas()[1]["function"]  # Each tool here is a renamed copy of this one.

for count in [0, 5, 100, 300]:
    copies = [sample | {"name": f"tool_{number}"} for number in range(count)]
    offered = [{"type": "function", "function": copy} for copy in copies]
    try:
        print(f"{count} tools: {llm.count_tokens(messages, offered):,} tokens a step")
    except RequestError as error:
        print(f"{count} tools: refused. {error}")
