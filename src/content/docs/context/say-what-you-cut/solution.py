from harness import tools


def clip(result: str, limit: int) -> str:
    lines = result.splitlines()
    if len(lines) <= limit:
        return result
    note = f"[{len(lines) - limit} more lines. Ask for a narrower range to see them.]"
    return "\n".join(lines[:limit] + [note])


print(clip(tools.call("read_file", {"path": "tox.ini"}), 3))
