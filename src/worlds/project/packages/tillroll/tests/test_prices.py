from tillroll.prices import discounted, format_price, parse_price


def test_one_digit_of_cents():
    assert parse_price("$4.5") == 450


def test_price_without_cents():
    assert parse_price("$1,200") == 120000


def test_price_with_full_cents():
    assert parse_price(" 4.05 ") == 405


def test_refund_is_formatted():
    assert format_price(-250) == "-$2.50"


def test_small_refund_is_formatted():
    assert format_price(-5) == "-$0.05"


def test_discount_rounds_to_nearest():
    assert discounted(999, 25) == 749
    assert discounted(997, 25) == 748


def test_half_a_cent_rounds_up():
    assert discounted(25, 50) == 13
