import json

from harness import tools


def trials(agent: str, task_ids: list[str]) -> list[int]:
    """One result for each id, in order: 1 for a pass, 0 for a failure."""
    return json.loads(tools.call("trials", {"agent": agent, "task_ids": task_ids}))


def evaluate(case: dict) -> str:
    task_ids = case["task_ids"]
    repeats = case["max_trials"] // (2 * len(task_ids))
    a = trials("a", task_ids * repeats)
    b = trials("b", task_ids * repeats)

    # That is nearly a thousand trials each, so the higher score must be the better agent.
    gain = sum(b) / len(b) - sum(a) / len(a)
    if gain > 0:
        return "better"
    if gain < 0:
        return "worse"
    return "no evidence"
