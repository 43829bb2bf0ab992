# ---
# says: "would hide a loop that never stops"
# ---
import copy
from collections.abc import Callable


def scripted(replies: list[dict], seen: list[list[dict]]) -> Callable:
    def model(messages: list[dict]) -> dict:
        seen.append(copy.deepcopy(messages))
        return replies[min(len(seen), len(replies)) - 1]

    return model
