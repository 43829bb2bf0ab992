import json
import math

from harness import tools


def trials(agent: str, task_ids: list[str]) -> list[int]:
    """One result for each id, in order: 1 for a pass, 0 for a failure."""
    return json.loads(tools.call("trials", {"agent": agent, "task_ids": task_ids}))


def evaluate(case: dict) -> str:
    task_ids = case["task_ids"]
    repeats = case["max_trials"] // (2 * len(task_ids))
    a = trials("a", task_ids * repeats)
    b = trials("b", task_ids * repeats)

    # The textbook test for two proportions.
    rate_a, rate_b = sum(a) / len(a), sum(b) / len(b)
    error = math.sqrt(rate_a * (1 - rate_a) / len(a) + rate_b * (1 - rate_b) / len(b))
    if abs(rate_b - rate_a) <= 1.96 * error:
        return "no evidence"
    return "better" if rate_b > rate_a else "worse"
