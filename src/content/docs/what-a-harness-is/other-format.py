from collections.abc import Callable

from harness import tools


def agent(model: Callable, question: str) -> str:
    messages: list[dict] = [{"role": "user", "content": question}]
    for _ in range(10):
        reply = model(messages)
        if reply["stop_reason"] != "tool_use":
            return "".join(b["text"] for b in reply["content"] if b["type"] == "text")
        messages.append({"role": "assistant", "content": reply["content"]})
        results = []
        for block in reply["content"]:
            if block["type"] == "tool_use":
                text = tools.call(block["name"], block["input"])
                result = {
                    "type": "tool_result",
                    "tool_use_id": block["id"],
                    "content": text,
                }
                results.append(result)
        messages.append({"role": "user", "content": results})
    return "I ran out of steps."


def stand_in(messages: list[dict]) -> dict:
    print("The model reads:", messages[-1])
    if len(messages) == 1:
        call = {
            "type": "tool_use",
            "id": "a",
            "name": "list_dir",
            "input": {"path": "bench"},
        }
        return {"stop_reason": "tool_use", "content": [call]}
    return {"stop_reason": "end_turn", "content": [{"type": "text", "text": "Two files."}]}


print(agent(stand_in, "What is in bench?"))
