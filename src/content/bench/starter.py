"""An adapter for the memory bench. `Memory` decides what the agent knows, so begin there."""

import hashlib
import json
from pathlib import Path
from typing import Any

from harness import llm
from harness.adapter import Interaction, InteractionRecord, metered_cost_usd

# ---------- Your memory


class Memory:
    """Keeps only the last five messages, so it remembers badly. Improve it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "messages.json"

    def remember(self, time: str, message: str) -> None:
        self.path.write_text(json.dumps([*self.load(), message][-5:]))

    def recall(self, request: str) -> list[str]:
        return [message[:400] for message in self.load()]

    def load(self) -> list[str]:
        return json.loads(self.path.read_text()) if self.path.exists() else []


# ---------- The adapter

INSTRUCTIONS = """You are a personal assistant. Each message starts with its date.
When asked to do something, use one app, once. Take what the request leaves out from your notes.
If your notes say not to do it, or do not give what you need, do nothing and say why.
Any other message only needs a short reply."""
MAX_TOOL_ROUNDS = 3


def as_recorded(resp: Any) -> dict[str, Any]:
    """A reply in the benchmark's format: flat tool calls, and the usage as reported."""
    calls = [{"id": call.id, "name": call.name, "arguments": call.args} for call in resp.tool_calls]
    usage = {"prompt_tokens": resp.usage.prompt_tokens, "completion_tokens": resp.usage.completion_tokens}
    return {"role": "assistant", "content": resp.content, "tool_calls": calls, "usage": usage}


def as_app_call(call: Any, text: str) -> dict[str, Any]:
    """What is graded. The arguments must be exactly as the model sent them, with no defaults added."""
    try:
        result = json.loads(text)
    except ValueError:
        result = text
    return {"tool": call.name, "args": call.args, "result": result}


def as_schema(tool: Any) -> dict[str, Any]:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.inputSchema}
    return {"type": "function", "function": function}


class BenchmarkHarness:
    """Built anew for every call, so only files in `work_dir` last. Each persona has its own files."""

    def __init__(self, options: dict[str, Any], work_dir: Path) -> None:
        self.model: str = options["model"]
        self.work_dir = work_dir

    def identity(self) -> dict[str, Any]:
        return {"model": self.model, "memory": Memory.__doc__}

    def folder(self, persona: str) -> Path:
        folder = self.work_dir / persona
        folder.mkdir(exist_ok=True)
        return folder

    async def run_agent(self, request: Interaction, tools: list[Any], call_app: Any) -> InteractionRecord:
        memory = Memory(self.folder(request.persona))
        if request.phase == "ingestion":
            memory.remember(request.narrative_time, request.message)
            notes = []
        else:
            notes = memory.recall(request.message)

        messages: list[dict[str, Any]] = [
            {"role": "system", "content": "\n".join([INSTRUCTIONS, "", "Notes:", *(f"- {n}" for n in notes)])},
            {"role": "user", "content": request.dated_message},
        ]
        recorded = list(messages)
        schemas = [as_schema(tool) for tool in tools]
        app_calls = []
        for rounds_left in range(MAX_TOOL_ROUNDS, -1, -1):
            # The last reply has to be an answer. Some providers refuse a conversation whose tools change,
            # so they stay on offer, and `tool_choice` forbids their use.
            options: dict[str, Any] = {} if rounds_left else {"tool_choice": "none"}
            resp = llm.chat(messages, tools=schemas, **options)
            messages.append(resp.message)
            recorded.append(as_recorded(resp))
            if not resp.tool_calls:
                break
            if not rounds_left:
                raise RuntimeError("The model was told to answer, but it asked for another app.")
            for call in resp.tool_calls:
                result = await call_app(call.name, call.args)
                text = "".join(part.text for part in result.content)
                message = {"role": "tool", "tool_call_id": call.id, "content": text}
                messages.append(message)
                recorded.append(message)
                app_calls.append(as_app_call(call, text))
        settings = {"model": self.model, "tools": schemas}
        return InteractionRecord(settings=settings, messages=recorded, app_calls=app_calls)

    def freeze(self, persona: str) -> dict[str, str]:
        return {
            str(path.relative_to(self.work_dir)): hashlib.sha256(path.read_bytes()).hexdigest()
            for path in self.folder(persona).rglob("*")
            if path.is_file()
        }

    def verify_checkpoint(self, persona: str, checkpoint: dict[str, str]) -> None:
        if self.freeze(persona) != checkpoint:
            raise ValueError(f"The memory of {persona} is missing or has changed.")

    def total_cost_usd(self, phase: Any) -> float:
        return metered_cost_usd(phase)
