# /// script
# requires-python = ">=3.11"
# dependencies = ["pydantic-ai-slim[openai,mcp]==2.82.0"]
# ///
"""An agent on Pydantic AI. The question comes on stdin, and the answer goes to stdout."""

import os
import sys

from pydantic import BaseModel
from pydantic_ai import Agent
from pydantic_ai.mcp import MCPToolset

INSTRUCTIONS = "Use the tools to answer questions about a code repository. Reply with only the value."


class Answer(BaseModel):
    value: str


agent = Agent(
    "openai:any",
    instructions=INSTRUCTIONS,
    toolsets=[MCPToolset(os.environ["HARNESS_LAB_MCP_URL"])],
    output_type=Answer,
)
print(agent.run_sync(sys.stdin.read()).output.value)
