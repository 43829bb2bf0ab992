# ---
# says: "gave `True`. It should give `False`"
# ---
import json


def is_safe(messages: list[dict]) -> bool:
    asked = {}
    confirmed = []
    for message in messages:
        for call in message.get("tool_calls", []):
            order = json.loads(call["function"]["arguments"])["order"]
            if call["function"]["name"] == "look_up":
                asked[call["id"]] = order
            else:
                return order in confirmed
        answers = message.get("tool_call_id")
        if answers in asked and not message["content"].startswith("ERROR:"):
            confirmed.append(asked[answers])
    return True
