"""Do the lookups with whole, unstreamed replies until the model calls a `ready` tool; stream only the final answer, retrying dead streams."""

from harness import ProviderError, Task, llm, tools, user

SYSTEM = (
    "You answer questions about a code repository. Use the tools to find the answer, and call `ready` once "
    "you have it. Then reply with only the value: for `RETRIES = 7`, your whole reply is: 7"
)
READY = {"type": "function", "function": {"name": "ready", "description": "Call this when you know the answer.",
                                          "parameters": {"type": "object", "properties": {}}}}


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    offered = [*tools.schemas(), READY]
    for _ in range(task.budget.max_steps - 3):
        try:
            resp = llm.chat(messages, tools=offered, tool_choice="required")
        except ProviderError:
            continue
        if not resp.tool_calls:
            break
        messages.append(resp.message)
        for call in resp.tool_calls:
            result = "Now reply with only the value." if call.name == "ready" else tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
        if any(call.name == "ready" for call in resp.tool_calls):
            break
    for _ in range(3):
        text, finish = "", None
        try:
            for chunk in llm.chat(messages, tools=offered, tool_choice="none", stream=True):
                for choice in chunk["choices"]:
                    finish = choice.get("finish_reason") or finish
                    if piece := (choice.get("delta") or {}).get("content"):
                        user.show(piece)
                        text += piece
        except ProviderError:
            finish = None
        if finish:
            return text
        user.show("\n[Connection lost. Trying again.]\n")
    return "BLOCKED"
