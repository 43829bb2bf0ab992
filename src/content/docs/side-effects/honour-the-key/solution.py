def book(bookings: list[dict], parcel: str, key: str | None) -> int:
    for number, booking in enumerate(bookings, 1):
        if key is not None and booking["key"] == key:
            if booking["parcel"] != parcel:
                raise ValueError("That key was used for another parcel.")
            return number
    bookings.append({"parcel": parcel, "key": key})
    return len(bookings)


bookings = []
print(book(bookings, "a lamp", "k1"))
print(book(bookings, "a lamp", "k1"))
print(book(bookings, "a lamp", "k2"))
print(bookings)
