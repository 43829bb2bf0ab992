# ---
# says: "It should give `None`"
# ---
def wait_for(status: int, failures: int, retry_after: float | None) -> float | None:
    if retry_after:
        return max(2 ** (failures - 1), retry_after)
    return 2 ** (failures - 1) if failures < 5 and (status == 429 or status >= 500) else None
