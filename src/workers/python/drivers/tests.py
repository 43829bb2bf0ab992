"""Runs real pytest on a project's files. Only the engine's own interpreter has the wheels."""

import io
import linecache
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

import pytest  # pyright: ignore[reportMissingImports]

from sandbox.program import Program

ROOT = "/project"
MAX_CHARACTERS = 2_000_000

# These have nothing to do in a sandbox, and would take two thirds of each run's time.
_IDLE_PLUGINS = "cacheprovider faulthandler junitxml pastebin threadexception unraisableexception warnings"
_OPTIONS = [
    *(f"-pno:{name}" for name in _IDLE_PLUGINS.split()),
    "--disable-plugin-autoload",
    "--capture=sys",
    "--color=no",
]


class _Outcomes:
    """A plugin that notes how each test ended."""

    def __init__(self) -> None:
        self.tests: dict[str, str] = {}

    def pytest_runtest_logreport(self, report: Any) -> None:
        if report.when == "call" or not report.passed:
            self.tests[report.nodeid] = report.outcome


@contextmanager
def _project(files: dict[str, str]) -> Iterator[None]:
    """While it lasts, the files are the working folder. Afterwards Python has forgotten them."""
    os.makedirs(ROOT)
    for name, text in files.items():
        path = Path(ROOT, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(errors="replace"))
    search_path = sys.path.copy()
    os.chdir(ROOT)
    try:
        yield
    finally:
        os.chdir("/")
        for name in [name for name, module in sys.modules.items() if _is_the_projects(module)]:
            del sys.modules[name]
        sys.path[:] = search_path
        for folder in [folder for folder in sys.path_importer_cache if folder.startswith(ROOT)]:
            del sys.path_importer_cache[folder]
        linecache.clearcache()
        shutil.rmtree(ROOT, ignore_errors=True)


def _is_the_projects(module: object) -> bool:
    spec = getattr(module, "__dict__", {}).get("__spec__")
    places = [spec.origin or "", *(spec.submodule_search_locations or [])] if spec else []
    return any(place.startswith(ROOT) for place in places)


def _repeatable(output: str) -> str:
    """The same files must give the same text, or no reply to it could be cached."""
    output = re.sub(r" in \d+\.\d\ds(?=( =+)?\n?\Z)", " in 0.05s", output)
    return re.sub(r" at 0x[0-9a-f]+>", " at 0x1000000>", output)


def _within_limit(output: str) -> str:
    if len(output) <= MAX_CHARACTERS:
        return output
    half = MAX_CHARACTERS // 2
    return f"{output[:half]}\n[{len(output) - MAX_CHARACTERS:,} characters left out]\n{output[-half:]}"


def run_pytest(files: dict[str, str], arguments: list[str]) -> dict[str, Any]:
    output, outcomes = io.StringIO(), _Outcomes()
    with _project(files), redirect_stdout(output), redirect_stderr(output):
        code = pytest.main([*_OPTIONS, *arguments], plugins=[outcomes])
    text = _repeatable(_within_limit(output.getvalue()))
    return {"output": text, "exitCode": int(code), "tests": outcomes.tests}


def warm_up() -> None:
    """pytest imports much of itself during its first failure. After this, a snapshot holds all that."""
    run_pytest({"test_warm.py": "def test_warm():\n    assert ['a'] == ['b']\n"}, [])


def drive(_program: Program, given: dict[str, Any]) -> dict[str, Any]:
    return run_pytest(given["files"], given["arguments"])
