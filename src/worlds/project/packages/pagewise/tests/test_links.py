from pagewise.links import asked_page, page_link, range_label


def test_link_keeps_the_search():
    assert page_link("/find", {"q": "tea"}, 2) == "/find?q=tea&page=2"


def test_link_replaces_the_page():
    assert page_link("/find", {"page": 2}, 3) == "/find?page=3"


def test_word_in_place_of_a_page():
    assert asked_page("last") == 1


def test_page_zero_is_the_first():
    assert asked_page("0") == 1


def test_label_of_the_last_page():
    assert range_label(3, 10, 24) == "21-24 of 24"
