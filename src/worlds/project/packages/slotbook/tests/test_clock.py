from slotbook.clock import clock_text, from_twelve_hour, minutes_between


def test_half_past_noon():
    assert from_twelve_hour(12, 30, "pm") == 750


def test_half_past_midnight():
    assert from_twelve_hour(12, 30, "am") == 30


def test_afternoon():
    assert from_twelve_hour(3, 0, "pm") == 900


def test_night_shift():
    assert minutes_between(1320, 360) == 480


def test_day_shift():
    assert minutes_between(540, 1020) == 480


def test_clock_text_is_padded():
    assert clock_text(545) == "09:05"
