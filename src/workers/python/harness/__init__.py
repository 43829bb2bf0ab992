"""What a learner's file imports: `from harness import llm, tools, Task`."""

from harness._llm import LLM, Response, ToolCall, Usage
from harness._memory import Memory
from harness._task import Budget, Task
from harness._tools import Tools
from harness._user import User
from harness.errors import MemoryFull, MemoryReadOnly, ProviderError, RequestError

llm = LLM()
tools = Tools()
memory = Memory()
user = User()

__all__ = [
    "Budget",
    "MemoryFull",
    "MemoryReadOnly",
    "ProviderError",
    "RequestError",
    "Response",
    "Task",
    "ToolCall",
    "Usage",
    "llm",
    "memory",
    "tools",
    "user",
]
