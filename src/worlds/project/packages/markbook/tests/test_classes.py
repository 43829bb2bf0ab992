from markbook.classes import median, place


def test_median_of_an_even_class():
    assert median([70, 50, 60, 91]) == 65


def test_median_of_an_odd_class():
    assert median([70, 50, 61]) == 61


def test_median_may_be_a_half():
    assert median([60, 61]) == 60.5


def test_tie_shares_the_better_place():
    assert place(80, [90, 80, 80, 70]) == 2


def test_place_after_a_tie_is_skipped():
    assert place(70, [90, 80, 80, 70]) == 4
