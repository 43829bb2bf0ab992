from dataclasses import dataclass


@dataclass(frozen=True)
class Budget:
    """Passing any one limit fails the task, even with the right answer."""

    max_steps: int
    max_tokens: int
    max_seconds: float
    max_context: int | None = None
    """The most tokens in one request. A larger one raises `RequestError`."""


@dataclass(frozen=True)
class Task:
    question: str
    budget: Budget
    session: int = 1
