from markbook.marks import after_penalty, average, grade, without_lowest


def test_excused_work_does_not_count():
    assert average([80, None, 90]) == 85


def test_zero_counts():
    assert average([0, 90]) == 45


def test_only_one_lowest_is_dropped():
    assert without_lowest([50, 50, 70]) == [50, 70]


def test_marks_keep_their_order():
    assert without_lowest([90, 40, 70]) == [90, 70]


def test_very_late_work_gets_zero():
    assert after_penalty(30, 5) == 0


def test_early_work_earns_nothing():
    assert after_penalty(80, -2) == 80


def test_ninety_is_an_a():
    assert grade(90) == "A"
