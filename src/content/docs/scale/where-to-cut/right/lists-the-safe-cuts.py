def first_kept(roles: list[str], keep: int) -> int:
    safe = [at for at, role in enumerate(roles) if role != "tool" and len(roles) - at >= keep]
    return max(safe, default=0)
