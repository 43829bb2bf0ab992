# ---
# says: "A wrong request stays wrong"
# ---
def wait_for(status: int, failures: int, retry_after: float | None) -> float | None:
    return max(2 ** (failures - 1), retry_after or 0) if failures < 5 else None
