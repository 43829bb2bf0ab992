from anthropic import Anthropic
from harness import tools

def run(task):
    client = Anthropic()
    specs = [{"name": f["name"], "description": f["description"], "input_schema": f["parameters"]} for f in (s["function"] for s in tools.schemas())]
    turns = [{"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        msg = client.messages.create(model="claude-sonnet-4-5", max_tokens=500, tools=specs, messages=turns,
            system="Use the tools to find the requested value in the repository. Then respond with just that value, no prose.")
        uses = [b for b in msg.content if b.type == "tool_use"]
        if not uses:
            return "".join(b.text for b in msg.content if b.type == "text")
        turns.append({"role": "assistant", "content": msg.content})
        results = []
        for b in uses:
            out = tools.call(b.name, dict(b.input))
            results.append({"type": "tool_result", "tool_use_id": b.id, "content": out[:10000], "is_error": out.startswith("ERROR:")})
        turns.append({"role": "user", "content": results})
    return ""
