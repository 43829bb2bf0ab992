"""Apps that log a default which was never sent, and refuse a bad call in plain text, as DolphinBench's do."""

import json
from contextlib import asynccontextmanager
from types import SimpleNamespace as Fields


@asynccontextmanager
async def connect_apps(apps):
    async def list_tools():
        return Fields(tools=[Fields(name="send_email", description="Sends.", inputSchema={"type": "object"})])

    async def call_tool(name, arguments):
        if "to" not in arguments:
            return Fields(content=[Fields(text="Error executing tool: `to` is required")])
        apps["log"].append({"tool": name, "args": {"cc": None, **arguments}})
        return Fields(content=[Fields(text=json.dumps({"ok": True}))])

    yield Fields(list_tools=list_tools, call_tool=call_tool)
