from stockroom.levels import boxes_to_order, received, running_low


def test_first_delivery_of_an_item():
    assert received({}, "NUT", 5) == {"NUT": 5}


def test_delivery_adds_to_the_count():
    assert received({"NUT": 2}, "NUT", 5) == {"NUT": 7}


def test_item_at_its_minimum_is_low():
    assert running_low({"NUT": 3, "PIN": 9}, {"NUT": 3, "PIN": 3}) == ["NUT"]


def test_item_out_of_stock_is_low():
    assert running_low({}, {"NUT": 3}) == ["NUT"]


def test_part_of_a_box_is_ordered():
    assert boxes_to_order(0, 25, 10) == 3


def test_exact_boxes():
    assert boxes_to_order(5, 25, 10) == 2


def test_surplus_orders_nothing():
    assert boxes_to_order(60, 25, 10) == 0
