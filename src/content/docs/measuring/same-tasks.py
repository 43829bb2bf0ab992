import random


def draw_tasks() -> list[float]:
    """Each task is its chance of a pass. Most are easy or hard, and few in between."""
    return random.choices([0.98, 0.98, 0.98, 0.5, 0.05], k=40)


def score(tasks: list[float]) -> float:
    return 100 * sum(random.random() < chance for chance in tasks) / len(tasks)


for paired in [False, True]:
    gaps = []
    for _ in range(1000):
        tasks = draw_tasks()
        gaps.append(abs(score(tasks) - score(tasks if paired else draw_tasks())))
    name = "The same tasks" if paired else "Different tasks"
    print(f"{name}: equal agents differ by {sum(gaps) / 1000:.1f} points on average")
