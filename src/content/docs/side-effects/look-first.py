def after_a_lost_reply(careful: bool) -> int:
    vans = ["a lamp"]  # The booking worked, but we saw a timeout.
    looks = ["ERROR: timeout", "Booked: a lamp"]  # What each look will give.

    seen = looks.pop(0)
    while careful and seen.startswith("ERROR:") and looks:
        seen = looks.pop(0)
    if careful and seen.startswith("ERROR:"):
        print("Unknown. A person must check.")
    elif "a lamp" not in seen:
        vans.append("a lamp")  # It seems not to be there, so book it again.
    return len(vans)


print("Vans after a careless look:", after_a_lost_reply(careful=False))
print("Vans after a careful look:", after_a_lost_reply(careful=True))
