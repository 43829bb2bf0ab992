# /// script
# requires-python = ">=3.11"
# dependencies = ["langgraph==1.3.6", "langchain-openai==1.8.11", "langchain-mcp-adapters==0.3.2"]
# ///
"""An agent on LangGraph. The question comes on stdin, and the answer goes to stdout."""

import asyncio
import os
import sys

from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

INSTRUCTIONS = "Use the tools to answer questions about a code repository. Reply with only the value."


async def answer(question: str) -> str:
    server = {"transport": "streamable_http", "url": os.environ["HARNESS_LAB_MCP_URL"]}
    tools = await MultiServerMCPClient({"task": server}).get_tools()
    model = ChatOpenAI(model="any").bind_tools(tools)

    async def ask_model(state: MessagesState) -> dict[str, list[object]]:
        return {"messages": [await model.ainvoke([("system", INSTRUCTIONS), *state["messages"]])]}

    graph = StateGraph(MessagesState)
    graph.add_node("model", ask_model)
    graph.add_node("tools", ToolNode(tools))
    graph.add_edge(START, "model")
    graph.add_conditional_edges("model", tools_condition)
    # This edge is the loop. Without it, the second call never happens.
    graph.add_edge("tools", "model")

    state = await graph.compile().ainvoke({"messages": [("user", question)]})
    return state["messages"][-1].text


print(asyncio.run(answer(sys.stdin.read())))
