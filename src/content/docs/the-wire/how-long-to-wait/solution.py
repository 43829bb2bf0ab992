def wait_for(status: int, failures: int, retry_after: float | None) -> float | None:
    if failures >= 5 or not (status == 429 or status >= 500):
        return None
    backoff = 2 ** (failures - 1)
    return backoff if retry_after is None else max(backoff, retry_after)


print([wait_for(503, failures, None) for failures in [1, 2, 3, 4, 5]])
print(wait_for(429, 1, 20))
print(wait_for(400, 1, None))
