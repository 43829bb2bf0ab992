"""A set of futures is ordered by their addresses, which differ from play to play. This numbers them."""

import asyncio
from collections.abc import Awaitable, Iterable
from concurrent.futures import Future
from typing import Any

from sandbox import turns


def _number(future: Any) -> int:
    if not hasattr(future, "_number"):
        future._number = next(turns.current().numbers)
    return future._number


class NumberedTask(asyncio.Task[Any]):
    def __hash__(self) -> int:
        return _number(self)


def attach() -> None:
    as_completed = asyncio.as_completed

    def started_in_order(work: Iterable[Awaitable[Any]], *, timeout: float | None = None) -> Any:
        return as_completed([asyncio.ensure_future(each) for each in dict.fromkeys(work)], timeout=timeout)

    asyncio.as_completed = started_in_order  # pyright: ignore[reportAttributeAccessIssue]
    Future.__hash__ = _number  # pyright: ignore[reportAttributeAccessIssue]
