from tillroll.bills import service_charge, split_bill, subtotal


def test_voided_line_is_free():
    assert subtotal([(300, 2), (900, None)]) == 600


def test_returned_item_is_taken_off():
    assert subtotal([(300, 2), (100, -1)]) == 500


def test_shares_add_up():
    assert sum(split_bill(1000, 3)) == 1000


def test_leftover_cents_are_spread():
    assert split_bill(1001, 3) == [334, 334, 333]


def test_party_of_six_pays_service():
    assert service_charge(5000, 6) == 500
