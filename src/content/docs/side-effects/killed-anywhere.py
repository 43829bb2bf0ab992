def start(steps: list[str], lasting: list[str], dies_after: int) -> None:
    """`lasting` stands for all that outlives a crash: the notes and the vans."""
    if "note" not in lasting:
        lasting.extend(steps[:dies_after])


for steps in [["book", "note"], ["note", "book"]]:
    print(", then ".join(steps))
    for dies_after in [0, 1, 2]:
        lasting = []
        start(steps, lasting, dies_after)
        start(steps, lasting, dies_after=2)  # The second start gets to the end.
        vans = lasting.count("book")
        print(f"  Dies after step {dies_after}. Vans: {vans}", "" if vans == 1 else "WRONG")
