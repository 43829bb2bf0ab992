from stockroom.picking import can_fill, next_batch, walking_order


def test_batch_without_a_date():
    assert next_batch([("salt", None), ("milk", "2031-02-01")]) == "milk"


def test_only_batches_without_a_date():
    assert next_batch([("salt", None)]) == "salt"


def test_shelf_ten_follows_shelf_nine():
    assert walking_order(["A10", "A9"]) == ["A9", "A10"]


def test_one_aisle_at_a_time():
    assert walking_order(["B1", "A10"]) == ["A10", "B1"]


def test_order_may_take_the_last_item():
    assert can_fill({"NUT": 2}, {"NUT": 2})
