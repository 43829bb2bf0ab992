"""A simulated clock. It is a pure function of what the job has done, so a replay reads the same times."""

from dataclasses import dataclass

_START = 1_772_449_200
"""2 March 2026, 11:00 UTC: the same day in nearly every time zone."""
_TICK = 1e-6
"""No two readings are equal, so a rate can be worked out from any two."""
_PATIENCE = 1_000
"""So many readings, with no call or sleep between them, are a loop that watches the clock."""
_WATCHING_TICK = 0.001


@dataclass
class Clock:
    seconds_per_step: float
    elapsed: float = 0.0
    unreported: float = 0.0
    """Seconds of sleep that the engine has yet to charge."""
    readings: int = 0

    def monotonic(self) -> float:
        self.readings += 1
        if self.readings > _PATIENCE:
            self.unreported += _WATCHING_TICK
            self.elapsed += _WATCHING_TICK
        self.elapsed += _TICK
        return self.elapsed

    def time(self) -> float:
        return _START + self.monotonic()

    def sleep(self, seconds: float) -> None:
        self.elapsed += seconds
        self.unreported += seconds
        if seconds:
            self.readings = 0

    def called(self, name: str) -> None:
        self.readings = 0
        if name in ("llm.chat", "llm.http"):
            self.elapsed += self.seconds_per_step
