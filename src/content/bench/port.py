"""Runs an adapter from Harness Lab's memory bench under DolphinBench's own runner."""

import asyncio
import json
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from examples.mcp_connection import connect_apps
from openai import OpenAI


def arguments_of(call: Any) -> dict[str, Any]:
    """Empty when the model's JSON is broken. The app then tells it what is missing."""
    try:
        arguments = json.loads(call.function.arguments)
    except ValueError:
        return {}
    return arguments if isinstance(arguments, dict) else {}


class LLM:
    """`llm.chat` on the openai SDK. Each reply's cost goes into a file, so that a restart loses none."""

    options: dict[str, Any]
    work_dir: Path
    phase = "ingestion"

    def bill(self, phase: str) -> Path:
        return self.work_dir / f"{phase}.usd"

    def chat(self, messages: list[Any], tools: list[Any] | None = None, **more: Any) -> Any:
        request = {**self.options.get("request", {}), **more, **({"tools": tools} if tools else {})}
        with OpenAI() as client:
            reply = client.chat.completions.create(model=self.options["model"], messages=messages, **request)
        usage, message = reply.usage, reply.choices[0].message
        # Cached tokens are charged in full here, so the bill errs on the high side.
        price = self.options["usd_per_million_tokens"]
        usd = (usage.prompt_tokens * price["input"] + usage.completion_tokens * price["output"]) / 1e6
        with self.bill(self.phase).open("a") as bill:
            print(usd, file=bill)
        calls = [
            SimpleNamespace(id=call.id, name=call.function.name, args=arguments_of(call))
            for call in message.tool_calls or []
        ]
        sent_back = message.model_dump(exclude_none=True)
        return SimpleNamespace(content=message.content, tool_calls=calls, message=sent_back, usage=usage)


llm = LLM()


def metered_cost_usd(phase: str) -> float:
    return sum(map(float, llm.bill(phase).read_text().split()))


def adapter(options: dict[str, Any], work_dir: Path) -> Any:
    from my_harness import BenchmarkHarness  # Not at the top, because it imports this file.

    class Connected(BenchmarkHarness):
        def run_interaction(self, request: Any) -> Any:
            llm.phase = request.phase
            record = asyncio.run(self.run_with_apps(request))
            record.settings = {**options.get("request", {}), **record.settings}
            return record

        async def run_with_apps(self, request: Any) -> Any:
            async with connect_apps(request.apps) as apps:
                offered = await apps.list_tools()
                return await self.run_agent(request, offered.tools, apps.call_tool)

    llm.options, llm.work_dir = options, work_dir
    return Connected(options, work_dir)
