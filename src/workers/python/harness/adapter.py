"""What a memory-bench adapter is given, and what it gives back."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Literal

type Phase = Literal["ingestion", "tests"]


@dataclass(frozen=True)
class Interaction:
    """The `request` of `run_agent`: one message, in a fresh conversation."""

    persona: str
    phase: Phase
    interaction_id: str
    message: str
    narrative_time: str
    """An ISO time with its offset in a history, and a date in a test."""

    @property
    def dated_message(self) -> str:
        """The one user message that the conversation must have."""
        return f"[{self.narrative_time}] {self.message}"


@dataclass
class InteractionRecord:
    """The whole conversation. The runner checks it against the calls that it served."""

    settings: dict[str, Any]
    messages: list[dict[str, Any]]
    duration_ms: float | None = None
    """Accepted, but the runner keeps its own time."""
    attempts: list[dict[str, Any]] = field(default_factory=list)
    app_calls: list[dict[str, Any]] | None = None


class AppTool(dict[str, Any]):
    """An MCP tool definition. `tool.name` and `tool["name"]` both work."""

    def __init__(self, definition: dict[str, Any]) -> None:
        super().__init__(definition)
        self.name: str = definition["name"]
        self.description: str = definition["description"]
        self.inputSchema: dict[str, Any] = definition["inputSchema"]


@dataclass(frozen=True)
class TextContent:
    text: str
    type: str = "text"


class AppResult(str):
    """An app's JSON text. It also has the `content` and `isError` of an MCP result."""

    @property
    def content(self) -> list[TextContent]:
        return [TextContent(str(self))]

    @property
    def isError(self) -> bool:
        return not json.loads(self)["ok"]


type CallApp = Callable[[str, dict[str, Any]], Awaitable[AppResult]]

_metered: dict[str, float] = {}


def metered_cost_usd(phase: Phase) -> float:
    """What `llm.chat` cost in a finished phase, over all personas. For use in `total_cost_usd`."""
    if phase not in _metered:
        raise ValueError(f"The cost of {phase!r} is known only inside `total_cost_usd({phase!r})`.")
    return _metered[phase]
