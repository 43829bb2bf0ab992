from pagewise.pages import nearby_pages, page_count, page_of


def test_part_of_a_page_counts():
    assert page_count(21, 10) == 3


def test_full_pages_add_none():
    assert page_count(20, 10) == 2


def test_empty_list_has_a_page():
    assert page_count(0, 10) == 1


def test_first_page_starts_at_the_top():
    assert page_of(list("abcde"), 1, 2) == ["a", "b"]


def test_last_page_is_short():
    assert page_of(list("abcde"), 3, 2) == ["e"]


def test_no_page_before_the_first():
    assert nearby_pages(1, 9) == [1, 2, 3]


def test_no_page_after_the_last():
    assert nearby_pages(9, 9) == [7, 8, 9]
