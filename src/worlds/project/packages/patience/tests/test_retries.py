from patience.retries import asked_wait, delay, worth_retrying


def test_delay_stops_at_the_cap():
    assert delay(10, 30) == 30


def test_delay_doubles_from_one():
    assert [delay(attempt, 30) for attempt in (1, 2, 3)] == [1, 2, 4]


def test_rate_limit_is_retried():
    assert worth_retrying(429)


def test_missing_page_is_not_retried():
    assert not worth_retrying(404)


def test_not_implemented_is_not_retried():
    assert not worth_retrying(501)


def test_header_with_capitals():
    assert asked_wait({"Retry-After": "7"}) == 7


def test_header_in_upper_case():
    assert asked_wait({"RETRY-AFTER": "7"}) == 7
