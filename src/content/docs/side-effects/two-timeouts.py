def book(vans: list[str], parcel: str, lost: str) -> str:
    if lost == "call":
        return "ERROR: timeout"
    vans.append(parcel)
    if lost == "reply":
        return "ERROR: timeout"
    return "booked"


for lost in ["nothing", "call", "reply"]:
    vans = []
    result = book(vans, "a lamp", lost)
    print(f"Lost: {lost}. You see {result!r}. Vans: {len(vans)}")
