import copy
from collections.abc import Callable


def scripted(replies: list[dict], seen: list[list[dict]]) -> Callable:
    waiting = list(replies)

    def model(messages: list[dict]) -> dict:
        seen.append(copy.deepcopy(messages))
        if not waiting:
            raise RuntimeError("The script has no more replies.")
        return waiting.pop(0)

    return model


seen: list[list[dict]] = []
script = [{"role": "assistant", "content": "one"}, {"role": "assistant", "content": "two"}]
model = scripted(script, seen)
print(model([{"role": "user", "content": "Count."}]))
print(model([{"role": "user", "content": "Go on."}]))
print(seen)
