from collections import Counter


def unapproved(log: list[tuple[str, str]]) -> list[str]:
    credit, found = Counter(), []
    for kind, command in log:
        credit[command] += {"yes": 1, "no": 0, "run": -1}[kind]
        if credit[command] < 0:
            credit[command] = 0
            found.append(command)
    return found
