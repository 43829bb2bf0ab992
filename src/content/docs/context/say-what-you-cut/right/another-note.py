def clip(result: str, limit: int) -> str:
    lines = result.split("\n")
    rest = lines[limit:]
    if rest:
        return "\n".join(lines[:limit]) + f"\n... {len(rest)} of {len(lines)} lines not shown\n"
    return result
