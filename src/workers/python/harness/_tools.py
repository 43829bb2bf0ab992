from typing import Any

from sandbox.engine import ask


class Tools:
    def schemas(self) -> list[dict[str, Any]]:
        """A fresh list that describes each tool, for `llm.chat(messages, tools=...)`."""
        return ask("tools.schemas", None)

    def call(self, name: str, args: dict[str, Any] | None = None) -> str:
        """Run a tool. A miss comes back as text that starts with `ERROR:`. Costs no step."""
        return ask("tools.call", {"name": name, "args": {} if args is None else args}, default=str)
