# ---
# says: "changed when the loop"
# ---
from collections.abc import Callable


def scripted(replies: list[dict], seen: list[list[dict]]) -> Callable:
    waiting = list(replies)

    def model(messages: list[dict]) -> dict:
        seen.append(messages)
        return waiting.pop(0)

    return model
