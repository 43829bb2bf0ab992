from dataclasses import dataclass


@dataclass(frozen=True)
class Budget:
    """Passing any one limit fails the task, even with the right answer."""

    max_steps: int
    max_tokens: int
    max_seconds: float


@dataclass(frozen=True)
class Task:
    question: str
    budget: Budget
    session: int = 1
