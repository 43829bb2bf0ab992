from inkwell.previews import reading_minutes, shortened, word_count


def test_preview_fits():
    assert shortened("extraordinary", 8) == "extra..."


def test_no_space_before_the_dots():
    assert shortened("good morning", 8) == "good..."


def test_double_spaces_add_no_words():
    assert word_count("one  two") == 2


def test_line_break_parts_words():
    assert word_count("one\ntwo") == 2


def test_tab_parts_words():
    assert word_count("one\ttwo") == 2


def test_reading_time_rounds_up():
    assert reading_minutes(250) == 2
