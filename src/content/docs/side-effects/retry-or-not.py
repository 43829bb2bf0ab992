import random


def book(vans: list[str]) -> str:
    if random.random() < 0.1:
        return "ERROR: timeout"  # The call was lost.
    vans.append("van")
    if random.random() < 0.1:
        return "ERROR: timeout"  # The reply was lost.
    return "booked"


def vans_sent(tries: int) -> int:
    vans = []
    for _ in range(tries):
        if book(vans) == "booked":
            break
    return len(vans)


for name, tries in [("Never retry", 1), ("Keep retrying", 20)]:
    sent = [vans_sent(tries) for _ in range(1000)]
    extra = sum(count > 1 for count in sent)
    print(f"{name}: {sent.count(0)} got no van, {extra} got too many")
