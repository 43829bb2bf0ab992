# ---
# says: "`None` is no key"
# ---
def book(bookings: list[dict], parcel: str, key: str | None) -> int:
    if key not in [booking["key"] for booking in bookings]:
        bookings.append({"parcel": parcel, "key": key})
    return bookings.index({"parcel": parcel, "key": key}) + 1
