import asyncio
import json

from openai import AsyncOpenAI

from harness import tools


async def serve(call):
    try:
        args = json.loads(call.function.arguments)
    except ValueError:
        args = {}
    text = tools.call(call.function.name, args)
    return {"role": "tool", "tool_call_id": call.id,
            "content": json.dumps({"ok": not text.startswith("ERROR:"), "output": text[:6000]})}


async def advance(api, thread, fuel):
    done = await api.chat.completions.create(
        model="gpt-4o", messages=thread, tools=tools.schemas(),
        tool_choice="none" if fuel == 1 else "auto", max_completion_tokens=600,
    )
    said = done.choices[0].message
    if not said.tool_calls or fuel == 1:
        return (said.content or "").strip()
    asked = {"role": "assistant", "content": said.content,
             "tool_calls": [c.model_dump(exclude_none=True) for c in said.tool_calls]}
    served = await asyncio.gather(*map(serve, said.tool_calls))
    return await advance(api, [*thread, asked, *served], fuel - 1)


async def run(task):
    opening = [
        {"role": "system", "content": "Dig through the project until you can quote the value asked for. "
         "It may be two or three files away from the first search hit; keep going until you get there. "
         "Output format for the last message: the value, unadorned."},
        {"role": "user", "content": task.question},
    ]
    return await advance(AsyncOpenAI(), opening, task.budget.max_steps)
