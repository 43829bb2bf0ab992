from slotbook.spans import merged, overlaps, slot_starts


def test_next_booking_may_start_at_the_end():
    assert not overlaps((540, 600), (600, 660))


def test_earlier_booking_may_end_at_the_start():
    assert not overlaps((600, 660), (540, 600))


def test_span_inside_another_overlaps():
    assert overlaps((540, 720), (600, 630))


def test_short_span_is_swallowed():
    assert merged([(0, 100), (20, 30)]) == [(0, 100)]


def test_later_span_extends():
    assert merged([(50, 120), (0, 100)]) == [(0, 120)]


def test_last_slot_is_offered():
    assert slot_starts((0, 90), 30) == [0, 30, 60]


def test_no_slot_runs_over():
    assert slot_starts((0, 89), 30) == [0, 30]
