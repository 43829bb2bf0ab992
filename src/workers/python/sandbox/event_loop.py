"""Runs a coroutine to its end with no help from the browser, so that it works with and without JSPI."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from pyodide import webloop  # pyright: ignore[reportMissingImports]

from sandbox import turns


class _InstantLoop(asyncio.BaseEventLoop):
    """No sockets or threads. Its clock jumps to the next timer, so every replay runs in one order."""

    def __init__(self) -> None:
        super().__init__()
        self._now = 0.0
        self._selector = self

    def time(self) -> float:
        return self._now

    def select(self, timeout: float | None) -> list[object]:
        if timeout is None:
            raise RuntimeError("Every task is waiting for something that can never happen.")
        self._now += timeout
        return []

    def run_in_executor(
        self, executor: object, func: Callable[..., Any], *args: object
    ) -> asyncio.Future[Any]:
        async def in_this_thread() -> Any:
            return func(*args)

        return self.create_task(in_this_thread())

    def _process_events(self, events: object) -> None:
        pass

    def _write_to_self(self) -> None:
        pass


def _on_loop(outer: asyncio.AbstractEventLoop | None, wait: Callable[..., Any]) -> Callable[..., Any]:
    """Pyodide suspends Python through whichever loop is running, and only its own can wake it again."""

    def waiting(*args: object) -> Any:
        loop = asyncio._get_running_loop()
        task = loop and asyncio.current_task()
        if loop and task:
            asyncio._leave_task(loop, task)
        asyncio._set_running_loop(outer)
        try:
            return wait(*args)
        finally:
            asyncio._set_running_loop(loop)
            if loop and task:
                asyncio._enter_task(loop, task)

    return waiting


def run_to_end[T](awaitable: Awaitable[T]) -> T:
    """Tasks that are still pending when it ends are cancelled, as by `asyncio.run`."""

    async def main() -> T:
        return await awaitable

    # Pyodide's own loop counts as running at all times.
    outer = asyncio._get_running_loop()
    # The calls to the engine, and `time.sleep`.
    waits = [
        (owner, name, getattr(owner, name))
        for owner, name in [(turns.current(), "wait_for"), (webloop, "run_sync")]
    ]
    for owner, name, wait in waits:
        setattr(owner, name, _on_loop(outer, wait))
    asyncio._set_running_loop(None)
    try:
        with asyncio.Runner(loop_factory=_InstantLoop) as runner:
            return runner.run(main())
    finally:
        asyncio._set_running_loop(outer)
        for owner, name, wait in waits:
            setattr(owner, name, wait)
