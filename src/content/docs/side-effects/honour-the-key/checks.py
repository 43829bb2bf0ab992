from types import ModuleType

from checking import Draw

type Call = tuple[str, str | None]


def play(code: ModuleType, calls: list[Call]) -> tuple[list[object], int]:
    bookings: list[dict] = []
    results: list[object] = []
    for parcel, key in calls:
        try:
            results.append(code.book(bookings, parcel, key))
        except ValueError:
            results.append("ValueError")
    return results, len(bookings)


def expect(code: ModuleType, calls: list[Call], wanted: tuple[list[object], int], why: str = "") -> None:
    results, booked = play(code, calls)
    assert (results, booked) == wanted, (
        f"The parcels and keys `{calls}` gave `{results}`, with {booked} booked. "
        f"They should give `{wanted[0]}`, with {wanted[1]} booked. {why}"
    )


def check_retry(code: ModuleType) -> None:
    """A retry gets the first reply, and books nothing."""
    expect(code, [("lamp", "k1"), ("lamp", "k1")], ([1, 1], 1), "The second call is a retry.")
    calls: list[Call] = [("lamp", "k1"), ("rug", "k2"), ("lamp", "k1")]
    expect(code, calls, ([1, 2, 1], 2), "A retry may come late, and gets its own booking's number.")


def check_new(code: ModuleType) -> None:
    """A new key, or none, makes a new booking."""
    expect(code, [("lamp", "k1"), ("lamp", "k2")], ([1, 2], 2), "Two keys are two decisions.")
    expect(code, [("lamp", None), ("lamp", None)], ([1, 2], 2), "`None` is no key, so it matches nothing.")


def check_misuse(code: ModuleType) -> None:
    """One key cannot stand for two parcels."""
    expect(code, [("lamp", "k1"), ("rug", "k1")], ([1, "ValueError"], 1), "The rug must not seem booked.")


def check_any_calls(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It handles any series of calls."""
    calls = draw.some(lambda: (draw.one_of("lamp", "rug"), draw.one_of("k1", "k2", "k3", None)))
    expect(code, calls, play(solution, calls))
