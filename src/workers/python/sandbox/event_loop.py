"""An event loop that needs no help from the browser, so that it works with and without JSPI."""

import asyncio
import inspect
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, cast

from sandbox import threads, turns
from sandbox.loop_switch import switched_to
from sandbox.repeatable_order import NumberedTask
from sandbox.sleep import pass_time


class _InstantLoop(asyncio.BaseEventLoop):
    """No sockets. Its clock jumps to the next timer, so every replay runs in one order."""

    def __init__(self) -> None:
        super().__init__()
        self._now = 0.0
        self._selector = self
        self._job = turns.current()
        self.set_task_factory(lambda loop, work, **options: NumberedTask(work, loop=loop, **options))

    def time(self) -> float:
        return self._now

    def select(self, timeout: float | None) -> list[object]:
        if timeout == 0 or threads.run_next(timeout, daemons=timeout is None):
            return []
        if timeout is None:
            raise RuntimeError("Every task is waiting for something that can never happen.")
        self._now += timeout
        pass_time(timeout, really=False)
        return []

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        """A task may be collected, and complain, long after its job or its play has ended."""
        if self._job is turns.current():
            super().call_exception_handler(context)

    def _process_events(self, events: object) -> None:
        pass

    def _write_to_self(self) -> None:
        pass


class _Policy(vars(asyncio.events)["_AbstractEventLoopPolicy"]):
    def __init__(self) -> None:
        self.made: list[_InstantLoop] = []
        self._loop: asyncio.AbstractEventLoop | None = None

    def get_event_loop(self) -> asyncio.AbstractEventLoop:
        self._loop = self._loop or self.new_event_loop()
        return self._loop

    def set_event_loop(self, loop: asyncio.AbstractEventLoop | None) -> None:
        self._loop = loop

    def new_event_loop(self) -> asyncio.AbstractEventLoop:
        self.made.append(_InstantLoop())
        return self.made[-1]


@contextmanager
def own_loops() -> Iterator[None]:
    """While it lasts, asyncio is as in a new program: no loop runs, and any that is made is ours."""
    policy = _Policy()
    with switched_to(policy, None):
        yield
        # Left to the collector, an unfinished task would run its `finally` in some other job's turn.
        for loop in policy.made:
            for task in asyncio.all_tasks(loop):
                with suppress(BaseException):
                    cast(Any, task.get_coro()).close()


def result_of(returned: object) -> object:
    """What a learner's function gave, whether it is `def` or `async def`."""
    if not inspect.isawaitable(returned):
        return returned

    async def main() -> object:
        return await returned

    return asyncio.run(main())
