PARCELS = ["a lamp to Leeds", "a lamp to Leeds"]


def new_for_each_try(place: int, parcel: str, attempt: int) -> str:
    return f"{place}-{attempt}"


def from_the_arguments(place: int, parcel: str, attempt: int) -> str:
    return parcel


def one_for_each_decision(place: int, parcel: str, attempt: int) -> str:
    return f"parcel-{place}"


for make_key in [new_for_each_try, from_the_arguments, one_for_each_decision]:
    vans = {}  # The service sends one van for each different key.
    for place, parcel in enumerate(PARCELS):
        for attempt in [1, 2]:  # The first reply is lost, so each is sent twice.
            vans[make_key(place, parcel, attempt)] = parcel
    print(f"{make_key.__name__}: {len(vans)} booked, 2 wanted")
