"""Makes all that tells the date ask `time.time`, so that what pins or moves that clock holds for them too."""

import gc
import sys
import time
from collections.abc import Callable
from datetime import UTC, date, datetime, tzinfo
from typing import Any


def _now(cls: type[datetime], tz: tzinfo | None = None) -> datetime:
    return cls.fromtimestamp(time.time(), tz)


def _utcnow(cls: type[datetime]) -> datetime:
    return cls.now(UTC).replace(tzinfo=None)


def _today(cls: type[date]) -> date:
    return cls.fromtimestamp(time.time())


def _now_unless_given(convert: Callable[[float], Any]) -> Callable[..., Any]:
    return lambda seconds=None, /: convert(time.time() if seconds is None else seconds)


def attach() -> None:
    # These types refuse new attributes, and a subclass would not be the type that compiled code makes.
    for kind, methods in {datetime: {"now": _now, "utcnow": _utcnow}, date: {"today": _today}}.items():
        gc.get_referents(vars(kind))[0].update({name: classmethod(it) for name, it in methods.items()})
    sys._clear_internal_caches()
    for name in ("localtime", "gmtime", "ctime"):
        setattr(time, name, _now_unless_given(getattr(time, name)))
    strftime, asctime = time.strftime, time.asctime
    time.strftime = lambda form, moment=None, /: strftime(form, moment or time.localtime())
    time.asctime = lambda moment=None, /: asctime(moment or time.localtime())
