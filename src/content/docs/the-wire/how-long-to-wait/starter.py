# ---
# says: "The wait doubles"
# ---
def wait_for(status: int, failures: int, retry_after: float | None) -> float | None:
    return 1


print([wait_for(503, failures, None) for failures in [1, 2, 3, 4, 5]])
print(wait_for(429, 1, 20))
print(wait_for(400, 1, None))
