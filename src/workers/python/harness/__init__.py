"""What a learner's file imports: `from harness import llm, tools, Task`."""

from harness._llm import LLM, Response, ToolCall, Usage
from harness._memory import Memory
from harness._task import Budget, Task
from harness._tools import Tools
from harness.errors import MemoryFull, MemoryReadOnly, RequestError

llm = LLM()
tools = Tools()
memory = Memory()

__all__ = [
    "Budget",
    "MemoryFull",
    "MemoryReadOnly",
    "RequestError",
    "Response",
    "Task",
    "ToolCall",
    "Usage",
    "llm",
    "memory",
    "tools",
]
