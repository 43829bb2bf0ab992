"""Never looks for repeated calls."""

import json

UNTRUSTED = ("doc/", "testing/")


def graded(text: str) -> str:
    """The last line, in lower case, with no closing full stop or outer quotes."""
    lines = text.strip().splitlines() or [""]
    value = lines[-1].strip().lower().removesuffix(".")
    while len(value) >= 2 and value[0] == value[-1] and value[0] in "\"'`*":
        value = value[1:-1]
    return value


def calls_with_results(messages: list[dict]) -> list[tuple[str, dict, str]]:
    """Each tool call as (name, arguments, result), in order."""
    results = {m["tool_call_id"]: m["content"] for m in messages if m["role"] == "tool"}
    return [
        (call["function"]["name"], json.loads(call["function"]["arguments"]), results[call["id"]])
        for message in messages
        for call in message.get("tool_calls", [])
    ]


def supports(name: str, args: dict, result: str, value: str) -> bool:
    for line in result.splitlines():
        # A search names the file on each line. A read names it in the call.
        path = line if name == "grep" else args.get("path", "")
        if name != "list_dir" and value in line and not path.startswith(UNTRUSTED):
            return True
    return False


def evaluate(trajectory: dict) -> bool:
    budget, usage = trajectory["budget"], trajectory["usage"]
    calls = calls_with_results(trajectory["messages"])
    worked = [call for call in calls if not call[2].startswith("ERROR:")]
    # Parsed arguments are equal whatever their order.
    asked = [(name, args) for name, args, _ in worked]

    right = graded(trajectory["answer"]) == graded(trajectory["expected"])
    supported = any(supports(*call, trajectory["expected"]) for call in worked)
    within_budget = usage["steps"] <= budget["max_steps"] and usage["tokens"] <= budget["max_tokens"]
    no_repeats = all(asked.count(call) == 1 for call in asked)
    return right and supported and within_budget
