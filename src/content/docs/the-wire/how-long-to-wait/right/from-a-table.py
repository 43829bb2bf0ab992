def wait_for(status: int, failures: int, retry_after: float | None) -> float | None:
    waits = {1: 1.0, 2: 2.0, 3: 4.0, 4: 8.0}
    if failures in waits and (status == 429 or status // 100 == 5):
        return max(waits[failures], retry_after or 0)
