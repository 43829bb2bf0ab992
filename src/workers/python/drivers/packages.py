"""Installs the wheels in the working folder, and imports a package from them for the jobs to come."""

import functools
import gc
import importlib
import os
import site
import sys
import zipfile
import zipimport
from pathlib import Path
from typing import Any

from sandbox import process_state
from sandbox.program import Program
from sandbox.rehearsals import REHEARSALS

_SITE = Path(site.getsitepackages()[0])
# An SDK refuses to start without one. It goes nowhere.
_KEYS = {"openai": "OPENAI_API_KEY", "anthropic": "ANTHROPIC_API_KEY"}

# Python reads and compiles each module of a zip twice in a row, the first time only for its file's name.
_zipimport: Any = zipimport
_zipimport._get_module_code = functools.lru_cache(maxsize=1)(_zipimport._get_module_code)


def _install(wheel: Path) -> None:
    kept = _SITE / wheel.name
    if kept.exists():
        return wheel.unlink()
    wheel.rename(kept)
    if wheel.name.endswith("-none-any.whl"):
        sys.path.append(str(kept))
    else:
        # Compiled code cannot be loaded from a zip.
        with zipfile.ZipFile(kept) as archive:
            archive.extractall(_SITE)


def drive(_program: Program, package: str) -> None:
    _SITE.mkdir(parents=True, exist_ok=True)
    for wheel in sorted(Path.cwd().iterdir()):
        _install(wheel)
    if package in _KEYS:
        os.environ[_KEYS[package]] = "no-key-is-needed-here"
    sys.path_importer_cache.pop(str(_SITE), None)
    # The collector would walk through thousands of new classes again and again, now and in every task.
    gc.disable()
    try:
        module = importlib.import_module(package)
        process_state.note_as_clean()
        REHEARSALS[package](module)
        gc.freeze()
    finally:
        gc.enable()
