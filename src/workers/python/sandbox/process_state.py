"""What a program takes for its own, though every job in the interpreter shares it."""

import logging
import os
import random
import sys
import warnings
from typing import Any, NamedTuple


class _Logger(NamedTuple):
    handlers: tuple[logging.Handler, ...] = ()
    filters: tuple[Any, ...] = ()
    level: int = logging.NOTSET
    propagate: bool = True
    disabled: bool = False


def _loggers() -> list[logging.Logger]:
    named = logging.root.manager.loggerDict.values()
    return [logging.root, *(logger for logger in named if isinstance(logger, logging.Logger))]


class ProcessState:
    """As it was when this was made."""

    def __init__(self) -> None:
        self._streams = sys.stdin, sys.stdout, sys.stderr
        self._randomness = random.getstate()
        self._environment = dict(os.environ)
        self._search_path = sys.path.copy()
        self._warnings = list(warnings.filters)
        self._muted_below = logging.root.manager.disable
        self._loggers = {
            it: _Logger(tuple(it.handlers), tuple(it.filters), it.level, it.propagate, it.disabled)
            for it in _loggers()
        }

    def restore(self) -> None:
        sys.stdin, sys.stdout, sys.stderr = self._streams
        random.setstate(self._randomness)
        if os.environ != self._environment:
            os.environ.clear()
            os.environ.update(self._environment)
        sys.path[:] = self._search_path
        # This also makes Python forget which warnings another job has shown.
        warnings.resetwarnings()
        warnings.filters[:] = self._warnings  # pyright: ignore[reportIndexIssue]
        for logger in _loggers():
            was = self._loggers.get(logger, _Logger())
            logger.handlers, logger.filters = list(was.handlers), list(was.filters)
            logger.level, logger.propagate, logger.disabled = was.level, was.propagate, was.disabled
        # This also empties each logger's cache of the levels that it passes.
        logging.disable(self._muted_below)


_clean: ProcessState | None = None


def note_as_clean() -> ProcessState:
    """Every job from now on starts from the present state."""
    global _clean
    _clean = ProcessState()
    return _clean


def restore_clean() -> None:
    (_clean or note_as_clean()).restore()
