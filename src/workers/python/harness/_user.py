from sandbox import turns
from sandbox.engine import ask


def _text(value: object, method: str) -> dict[str, str]:
    if not isinstance(value, str):
        raise TypeError(f"`user.{method}` takes a string, not {type(value).__name__}.")
    return {"text": value}


class User:
    """The simulated user, in the problems that have one."""

    def approve(self, command: str) -> bool:
        """Ask whether this exact command may run, once."""
        return ask("user.approve", _text(command, "approve"))

    def show(self, text: str) -> None:
        """Put text in front of the user."""
        ask("user.show", {**_text(text, "show"), "chunks": turns.current().chunks})

    def next_message(self) -> str | None:
        """What the user says next, or `None` at the end of the conversation."""
        return ask("user.next_message", None)
