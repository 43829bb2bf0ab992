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
    differences = []
    for start in range(0, len(task_ids), 10):
        batch = task_ids[start : start + 10]
        a = pass_rates("a", batch, repeats)
        b = pass_rates("b", batch, repeats)
        differences += [of_b - of_a for of_a, of_b in zip(a, b, strict=True)]

        gain = statistics.fmean(differences)
        error = statistics.stdev(differences) / math.sqrt(len(differences))
        # Stop as soon as the test passes, and save the trials.
        if abs(gain) > 1.96 * error:
            return "better" if gain > 0 else "worse"
    return "no evidence"
