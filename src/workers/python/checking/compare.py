from collections.abc import Callable
from copy import deepcopy
from typing import Any


def same(
    theirs: Callable[..., Any],
    ours: Callable[..., Any],
    *args: Any,
    view: Callable[[Any], object] = lambda value: value,
    shown: str | None = None,
    advice: str = "",
) -> None:
    """Fail unless the reader's function gives what the solution's does. Each gets its own copy of `args`.

    `view` keeps the part of a result that the task settles. `shown` stands for the call in the message.
    """

    def call() -> str:
        return shown or f"`{ours.__name__}({', '.join(map(repr, args))})`"

    wanted = ours(*deepcopy(args))
    try:
        got = theirs(*deepcopy(args))
    except Exception as error:
        error.add_note(f"It came from {call()}.")
        raise
    assert view(got) == view(wanted), (
        f"{call()} gave `{got!r}`. It should give `{wanted!r}`. {advice}".strip()
    )
