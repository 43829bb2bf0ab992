# ---
# says: "The rug must not seem booked"
# ---
def book(bookings: list[dict], parcel: str, key: str | None) -> int:
    for number, booking in enumerate(bookings, 1):
        if key and booking["key"] == key:
            return number
    bookings.append({"parcel": parcel, "key": key})
    return len(bookings)
