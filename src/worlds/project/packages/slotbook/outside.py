from slotbook.spans import merged


def test_agrees_with_the_room_system():
    import roomsync_client

    bookings = roomsync_client.sample_bookings()
    assert merged(bookings) == roomsync_client.busy(bookings)
