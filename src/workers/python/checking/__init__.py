"""What an exercise's `checks.py` imports. `docs/writing-lessons.md` describes it."""

from checking.compare import same
from checking.draw import Draw
from checking.scripted import Conversation

__all__ = ["Conversation", "Draw", "same"]
