from inkwell.titles import capitalised, free_slug, slug


def test_no_hyphen_at_the_end():
    assert slug("Why, though?") == "why-though"


def test_no_hyphen_at_the_start():
    assert slug("#1 in sales") == "1-in-sales"


def test_third_article_with_one_title():
    assert free_slug("news", {"news", "news-2"}) == "news-3"


def test_slug_that_holds_a_hyphen():
    assert free_slug("top-10", {"top-10"}) == "top-10-2"


def test_apostrophe_starts_no_word():
    assert capitalised("it's here") == "It's Here"


def test_acronym_is_kept():
    assert capitalised("the NASA budget") == "The NASA Budget"


def test_double_space_is_kept():
    assert capitalised("a  b") == "A  B"
