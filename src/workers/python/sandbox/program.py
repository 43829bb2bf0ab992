import inspect
import linecache
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any

from sandbox import turns


class Misshapen(Exception):
    """The file lacks what its driver needs. The message is shown as it is."""

    def __init__(self, message: str, function: object = None) -> None:
        super().__init__(message)
        code: CodeType | None = getattr(function, "__code__", None)
        self.line = code.co_firstlineno if code else None


@lru_cache(maxsize=1)
def _compiled(source: str, filename: str) -> CodeType:
    """Every task of a run, and every replay, starts from the same file."""
    return compile(source, filename, "exec", dont_inherit=True)


@dataclass
class Program:
    """A learner's file."""

    source: str
    filename: str

    def compile(self) -> CodeType:
        linecache.cache[self.filename] = (len(self.source), None, self.source.splitlines(True), self.filename)
        return _compiled(self.source, self.filename)

    def load(self, name: str = "learner") -> ModuleType:
        """Run the file from the top, in a fresh module."""
        module = sys.modules[name] = turns.current().modules[name] = ModuleType(name)
        module.__file__ = self.filename
        exec(self.compile(), vars(module))
        return module

    def function(self, name: str, parameter: str, returns: str) -> Callable[[Any], object]:
        """Load the file, and find the function of one argument that it must define."""
        function = getattr(self.load(), name, None)
        rule = f"It must be `def {name}({parameter}):`, at the top level, and return {returns}."
        if not callable(function):
            raise Misshapen(f"{self.filename} has no function called `{name}`. {rule}")
        try:
            inspect.signature(function).bind(None)
        except TypeError:
            raise Misshapen(f"`{name}` must take one argument. {rule}", function) from None
        return function
