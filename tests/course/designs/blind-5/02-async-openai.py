import json
import re
from openai import AsyncOpenAI
from harness import tools

async def run(task):
    client = AsyncOpenAI()
    log = [{"role": "system", "content": "Research the question in the repository, following any pointers to other files. When sure, put the bare value between <answer> and </answer>."}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        m = (await client.chat.completions.create(model="gpt-4.1", messages=log, tools=tools.schemas())).choices[0].message
        if not m.tool_calls:
            hit = re.search(r"<answer>(.*?)</answer>", m.content or "", re.S)
            return hit[1].strip() if hit else m.content or ""
        log.append({"role": "assistant", "content": m.content, "tool_calls": [c.model_dump(exclude_none=True) for c in m.tool_calls]})
        for c in m.tool_calls:
            try:
                out = tools.call(c.function.name, json.loads(c.function.arguments))
            except ValueError:
                out = "ERROR: malformed arguments"
            log.append({"role": "tool", "tool_call_id": c.id, "content": out[:10000]})
    return ""
