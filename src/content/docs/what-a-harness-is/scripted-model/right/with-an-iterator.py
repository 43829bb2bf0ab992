from collections.abc import Callable


def scripted(replies: list[dict], seen: list[list[dict]]) -> Callable:
    waiting = iter(replies)

    def model(messages: list[dict]) -> dict:
        seen.append(messages[:])
        return next(waiting)

    return model
