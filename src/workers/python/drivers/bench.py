"""Builds a memory-bench adapter and calls one of its methods."""

import inspect
import json
from pathlib import Path
from typing import Any

import harness
from harness import adapter as api
from harness.errors import MemoryReadOnly
from sandbox.event_loop import result_of
from sandbox.program import Misshapen, Program

METHODS = {
    "identity": (),
    "run_agent": ("request", "tools", "call_app"),
    "freeze": ("persona",),
    "verify_checkpoint": ("persona", "checkpoint"),
    "total_cost_usd": ("phase",),
}


def _require_parameters(function: Any, name: str, parameters: tuple[str, ...]) -> None:
    try:
        inspect.signature(function).bind(*parameters)
    except TypeError, ValueError:
        written = ", ".join(("self", *parameters))
        raise Misshapen(f"The adapter needs a method `{name}({written})`.", function) from None


def _build(program: Program, options: dict[str, Any], work_dir: Path) -> Any:
    defined = vars(program.load("my_harness")).values()
    classes = [value for value in defined if isinstance(value, type) and hasattr(value, "run_agent")]
    if not classes:
        raise Misshapen(f"{program.filename} has no class with a `run_agent` method.")
    _require_parameters(classes[-1], "__init__", ("options", "work_dir"))
    adapter = classes[-1](options, work_dir)
    for name, parameters in METHODS.items():
        _require_parameters(getattr(adapter, name, None), name, parameters)
    return adapter


async def _call_app(name: str, arguments: dict[str, Any] | None = None) -> api.AppResult:
    return api.AppResult(harness.tools.call(name, arguments))


def _call(adapter: Any, name: str, args: list[Any]) -> object:
    method = getattr(adapter, name)
    if name == "run_agent":
        args = [api.Interaction(**args[0]), [api.AppTool(tool) for tool in args[1]], _call_app]
    value = result_of(method(*args))
    if name == "verify_checkpoint":
        return None
    if name == "run_agent":
        if not isinstance(value, api.InteractionRecord):
            raise Misshapen(
                f"`run_agent` must return an InteractionRecord, not {type(value).__name__}.", method
            )
        value = {key: item for key, item in vars(value).items() if key != "attempts"}
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise Misshapen(f"`{name}` must return only what JSON can hold. {error}.", method) from None
    return value


def _is_refused_write(error: BaseException) -> bool:
    if isinstance(error, BaseExceptionGroup):
        return any(map(_is_refused_write, error.exceptions))
    sqlite_code = getattr(error, "sqlite_errorname", "")
    return isinstance(error, PermissionError) or sqlite_code.startswith("SQLITE_READONLY")


def drive(program: Program, given: dict[str, Any]) -> dict[str, object]:
    work_dir = Path.cwd()
    api._metered = given.get("costs", {})
    if given["readOnly"]:
        for path in work_dir.rglob("*"):
            if path.is_file():
                path.chmod(0o444)
    try:
        return {
            "returned": _call(_build(program, given["options"], work_dir), given["method"], given["args"])
        }
    except Exception as error:
        if not (given["readOnly"] and _is_refused_write(error)):
            raise
        cause = 'Memory is read-only in tests. Write only when `request.phase` is "ingestion".'
        raise MemoryReadOnly(cause).with_traceback(error.__traceback__) from None
