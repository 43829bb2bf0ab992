# /// script
# requires-python = ">=3.11"
# dependencies = ["anthropic==2.25.0", "mcp==2.4.1"]
# ///
"""An agent on Anthropic's SDK. The question comes on stdin, and the answer goes to stdout."""

import asyncio
import os
import sys

from anthropic import AsyncAnthropic
from anthropic.lib.tools.mcp import async_mcp_tool
from mcp import Client

INSTRUCTIONS = "Use the tools to answer questions about a code repository. Reply with only the value."


async def answer(question: str) -> str:
    async with Client(os.environ["HARNESS_LAB_MCP_URL"]) as server:
        listed = await server.list_tools()
        runner = AsyncAnthropic().beta.messages.tool_runner(
            model="any",
            max_tokens=1024,
            system=INSTRUCTIONS,
            tools=[async_mcp_tool(tool, server.session) for tool in listed.tools],
            messages=[{"role": "user", "content": question}],
        )
        reply = await runner.until_done()
    return "".join(block.text for block in reply.content if block.type == "text")


print(asyncio.run(answer(sys.stdin.read())))
