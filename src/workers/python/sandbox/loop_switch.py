"""asyncio knows one running loop. Pyodide needs it to be the browser's, and a job needs it to be its own."""

import asyncio
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

_events: Any = asyncio.events
_BROWSERS = _events._get_event_loop_policy(), asyncio._get_running_loop()


@contextmanager
def switched_to(policy: object, loop: asyncio.AbstractEventLoop | None) -> Iterator[None]:
    outer_policy, outer = _events._get_event_loop_policy(), asyncio._get_running_loop()
    task = outer and asyncio.current_task()
    if outer and task:
        asyncio._leave_task(outer, task)
    _events._set_event_loop_policy(policy)
    asyncio._set_running_loop(loop)
    try:
        yield
    finally:
        _events._set_event_loop_policy(outer_policy)
        asyncio._set_running_loop(outer)
        if outer and task:
            asyncio._enter_task(outer, task)


def on_browsers_loop() -> AbstractContextManager[None]:
    """Pyodide suspends Python through whichever loop is running, and only its own can wake it again."""
    return switched_to(*_BROWSERS)


def off_the_loop() -> AbstractContextManager[None]:
    """As in a new thread, where no loop runs yet."""
    return switched_to(_events._get_event_loop_policy(), None)
