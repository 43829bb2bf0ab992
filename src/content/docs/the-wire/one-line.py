from os.path import commonprefix

HANDBOOK = "Be kind to the customer. " * 800


def cost_of_ten_steps(time_first: bool) -> float:
    """In characters, to keep it simple. A cached one counts as a tenth."""
    total, history, last = 0.0, "", ""
    for step in range(10):
        history += f"Step {step} read a record. " * 10
        time = f"It is 10:0{step}. "
        request = time + HANDBOOK + history if time_first else HANDBOOK + history + time
        cached = len(commonprefix([last, request]))
        total += cached / 10 + len(request) - cached
        last = request
    return total


print(f"The time first: {cost_of_ten_steps(True):,.0f}")
print(f"The time last: {cost_of_ten_steps(False):,.0f}")
