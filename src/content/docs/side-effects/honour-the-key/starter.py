# ---
# says: "The second call is a retry"
# ---
def book(bookings: list[dict], parcel: str, key: str | None) -> int:
    bookings.append({"parcel": parcel, "key": key})
    return len(bookings)


bookings = []
print(book(bookings, "a lamp", "k1"))
print(book(bookings, "a lamp", "k1"))
print(book(bookings, "a lamp", "k2"))
print(bookings)
