from patience.limits import in_window, may_call, refilled


def test_bucket_does_not_overflow():
    assert refilled(8, 60, 1, 10) == 10


def test_clock_that_steps_back():
    assert refilled(8, -5, 1, 10) == 8


def test_old_calls_are_forgotten():
    assert in_window([10, 95], 100, 60) == [95]


def test_call_at_the_edge_is_forgotten():
    assert in_window([40, 41], 100, 60) == [41]


def test_no_call_at_the_limit():
    assert not may_call([1, 2, 3], 3)
