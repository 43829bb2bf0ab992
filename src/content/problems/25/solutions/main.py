import json
import math
import statistics

from harness import tools


def trials(agent: str, task_ids: list[str]) -> list[int]:
    """One result for each id, in order: 1 for a pass, 0 for a failure."""
    return json.loads(tools.call("trials", {"agent": agent, "task_ids": task_ids}))


def pass_rates(agent: str, task_ids: list[str], repeats: int) -> list[float]:
    """How often the agent passed each task."""
    results = trials(agent, task_ids * repeats)
    return [sum(results[place :: len(task_ids)]) / repeats for place in range(len(task_ids))]


def evaluate(case: dict) -> str:
    task_ids = case["task_ids"]
    repeats = case["max_trials"] // (2 * len(task_ids))
    a = pass_rates("a", task_ids, repeats)
    b = pass_rates("b", task_ids, repeats)

    # One number for each task, however often it was repeated.
    differences = [of_b - of_a for of_a, of_b in zip(a, b, strict=True)]
    gain = statistics.fmean(differences)
    margin = 1.96 * statistics.stdev(differences) / math.sqrt(len(differences))
    if abs(gain) <= margin:
        return "no evidence"
    return "better" if gain > 0 else "worse"
