# ---
# says: "The second call returned the first reply again"
# ---
from collections.abc import Callable


def scripted(replies: list[dict], seen: list[list[dict]]) -> Callable:
    def model(messages: list[dict]) -> dict:
        # Note the request in `seen`, and give the next reply.
        return replies[0]

    return model


seen: list[list[dict]] = []
script = [{"role": "assistant", "content": "one"}, {"role": "assistant", "content": "two"}]
model = scripted(script, seen)
print(model([{"role": "user", "content": "Count."}]))
print(model([{"role": "user", "content": "Go on."}]))
print(seen)
