from patience.retries import worth_retrying


def test_agrees_with_the_gateway():
    import gateway_contracts

    for status in gateway_contracts.RETRYABLE:
        assert worth_retrying(status)
