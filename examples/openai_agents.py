# /// script
# requires-python = ">=3.11"
# dependencies = ["openai-agents==0.28.0"]
# ///
"""An agent on the OpenAI Agents SDK. The question comes on stdin, and the answer goes to stdout."""

import asyncio
import json
import os
import sys

from agents import Agent, RunConfig, Runner
from agents.mcp import MCPServerStreamableHttp

INSTRUCTIONS = "Use the tools to answer questions about a code repository. Reply with only the value."


async def answer(question: str) -> str:
    budget = json.loads(os.environ["HARNESS_LAB_TASK"])["budget"]
    async with MCPServerStreamableHttp({"url": os.environ["HARNESS_LAB_MCP_URL"]}) as tools:
        agent = Agent(name="Reader", instructions=INSTRUCTIONS, mcp_servers=[tools])
        # Tracing would post each run to OpenAI.
        config = RunConfig(tracing_disabled=True)
        result = await Runner.run(agent, question, max_turns=budget["max_steps"], run_config=config)
        return result.final_output


print(asyncio.run(answer(sys.stdin.read())))
