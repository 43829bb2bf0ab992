import json
from openai import OpenAI
from harness import tools

def run(task):
    client = OpenAI()
    chat = [{"role": "system", "content": "You are a code search assistant. Check the repository with your tools, then respond with the value and nothing else."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        m = client.chat.completions.create(model="gpt-4o-mini", messages=chat, tools=tools.schemas()).choices[0].message
        if not m.tool_calls:
            return m.content or ""
        chat.append(m.model_dump(exclude_none=True))
        for c in m.tool_calls:
            try:
                out = tools.call(c.function.name, json.loads(c.function.arguments or "{}"))
            except ValueError:
                out = "ERROR: arguments were not JSON"
            chat.append({"role": "tool", "tool_call_id": c.id, "content": out})
    return ""
