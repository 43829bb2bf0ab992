import asyncio
import json

from openai import AsyncOpenAI

from harness import Task, tools

BRIEF = (
    "You're pairing with me on an unfamiliar project. I'll ask for a value; dig it out with the tools. "
    "Config here is often indirect, so if a line names another file, go and look there, as many hops as "
    "it takes. When you're sure, send back just the value itself and nothing around it."
)


async def serve(call) -> dict:
    try:
        output = tools.call(call.function.name, json.loads(call.function.arguments))
    except ValueError:
        output = "ERROR: could not parse those arguments"
    return {"role": "tool", "tool_call_id": call.id, "content": output}


async def run(task: Task) -> str:
    client = AsyncOpenAI()
    thread = [{"role": "system", "content": BRIEF}, {"role": "user", "content": task.question}]
    last = task.budget.max_steps - 1
    for turn in range(last + 1):
        completion = await client.chat.completions.create(
            model="gpt-4.1",
            messages=thread,
            tools=tools.schemas(),
            tool_choice="none" if turn == last else "auto",
            max_completion_tokens=400,
        )
        msg = completion.choices[0].message
        if not msg.tool_calls:
            return msg.content or ""
        thread.append(msg.model_dump(exclude_none=True))
        thread += await asyncio.gather(*map(serve, msg.tool_calls))
    return ""
