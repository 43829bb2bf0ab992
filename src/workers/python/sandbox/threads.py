"""Threads for a Python that has none. Once something waits, a started thread runs to its end."""

import _threading_local
import contextvars
import math
import queue
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from sandbox import turns
from sandbox.loop_switch import off_the_loop
from sandbox.sleep import pass_time

_MAIN = threading.main_thread()


class EndlessWait(BaseException):
    """No `Exception`, or a worker's loop would catch it and wait again."""

    def __init__(self) -> None:
        super().__init__(
            "this wait can never end. Here threads take turns, and each runs from its start to its end, "
            "so it cannot pause for what comes later. Hand out all the work first, then wait for it."
        )


def _current() -> threading.Thread:
    running = turns.current().running_threads
    return running[-1] if running else _MAIN


def _alive() -> list[threading.Thread]:
    job = turns.current()
    return [_MAIN, *job.running_threads, *job.started_threads]


def _delay(thread: threading.Thread) -> float:
    return thread.interval if isinstance(thread, threading.Timer) and not thread.finished.is_set() else 0


def _run(thread: Any) -> None:
    job = turns.current()
    job.started_threads.remove(thread)
    job.running_threads.append(thread)
    try:
        with off_the_loop():
            (thread._context or contextvars.Context()).run(thread.run)
    except EndlessWait:
        # A daemon may wait for ever: it is left there.
        if not thread.daemon:
            raise
    except BaseException:
        job.keep_unwinding()
        threading.excepthook(threading.ExceptHookArgs([*sys.exc_info(), thread]))
    finally:
        job.running_threads.pop()


def run_next(within: float | None = None, *, daemons: bool = True) -> bool:
    """Run one thread that would begin within so many seconds. False if there is none."""
    limit = math.inf if within is None else within
    due = [it for it in turns.current().started_threads if _delay(it) <= limit and (daemons or not it.daemon)]
    if due:
        _run(min(due, key=lambda thread: (_delay(thread), thread.daemon)))
    return bool(due)


def finish() -> None:
    """As a program does before it exits."""
    while run_next(0, daemons=False):
        pass


def _wait_until(holds: Callable[[], bool], timeout: float | None) -> bool:
    while not holds():
        if run_next(timeout):
            continue
        if timeout is None:
            raise EndlessWait
        pass_time(timeout)
        return False
    return True


def _sleep(seconds: float, /) -> None:
    # Not in a thread, which may hold a lock that the next one needs. A daemon may never end.
    while _current() is _MAIN and run_next(seconds, daemons=False):
        pass
    pass_time(seconds)


class Lock:
    """Events, conditions, semaphores, queues and futures all wait on one of these."""

    _held = False

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if self._held and not (blocking and _wait_until(self._is_free, None if timeout < 0 else timeout)):
            return False
        self._held = True
        return True

    def release(self) -> None:
        if not self._held:
            raise RuntimeError("release unlocked lock")
        self._held = False

    def locked(self) -> bool:
        return self._held

    def _is_free(self) -> bool:
        return not self._held

    __enter__ = acquire

    def __exit__(self, *_error: object) -> None:
        self.release()

    def _at_fork_reinit(self) -> None:
        self._held = False


def _start(thread: Any) -> None:
    if thread.ident is not None:
        raise RuntimeError("threads can only be started once")
    thread._ident = thread._native_id = id(thread)
    thread._started.set()
    turns.current().started_threads.append(thread)


def _is_alive(thread: threading.Thread) -> bool:
    """A program may ask again and again, with no other wait."""
    if thread in turns.current().started_threads and not _delay(thread):
        _run(thread)
    return thread in _alive()


def _join(thread: threading.Thread, timeout: float | None = None) -> None:
    if thread.ident is None:
        raise RuntimeError("cannot join thread before it is started")
    _wait_until(lambda: not _is_alive(thread), timeout)


def _work_off(pool: Any) -> None:
    """Unlike a pool's own worker, this ends when the queue is empty."""
    if pool._work_queue.empty():
        return
    worker = pool._create_worker_context()
    worker.initialize()
    while not pool._work_queue.empty():
        if item := pool._work_queue.get():
            item.run(worker)
            turns.current().keep_unwinding()


def _add_worker(pool: Any) -> None:
    # A list, so that they are joined in one order every time.
    pool._threads = [thread for thread in pool._threads if thread in turns.current().started_threads]
    if len(pool._threads) < pool._max_workers:
        name = f"{pool._thread_name_prefix}_{len(pool._threads)}"
        pool._threads.append(threading.Thread(name=name, target=_work_off, args=(pool,)))
        pool._threads[-1].start()


def attach() -> None:
    is_done = Future.done
    replaced: dict[object, dict[str, object]] = {
        threading: {
            "Lock": Lock,
            "_allocate_lock": Lock,
            "local": _threading_local.local,
            "current_thread": _current,
            "get_ident": lambda: _current().ident,
            "enumerate": _alive,
            "active_count": lambda: len(_alive()),
        },
        threading.Thread: {"start": _start, "join": _join, "is_alive": _is_alive},
        _threading_local: {"current_thread": _current},
        queue: {"SimpleQueue": vars(queue)["_PySimpleQueue"]},
        ThreadPoolExecutor: {"_adjust_thread_count": _add_worker},
        Future: {"done": lambda future: is_done(future) or (run_next(0, daemons=False) and is_done(future))},
        time: {"sleep": _sleep},
    }
    for owner, members in replaced.items():
        for name, member in members.items():
            setattr(owner, name, member)
