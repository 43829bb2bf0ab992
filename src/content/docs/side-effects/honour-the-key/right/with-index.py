def book(bookings: list[dict], parcel: str, key: str | None) -> int:
    mine = {"parcel": parcel, "key": key}
    if key is None or key not in [booking["key"] for booking in bookings]:
        bookings.append(mine)
        return len(bookings)
    return bookings.index(mine) + 1
