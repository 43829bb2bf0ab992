import re
from anthropic import Anthropic
from harness import tools

def run(task):
    client = Anthropic()
    specs = [{"name": f["name"], "description": f["description"], "input_schema": f["parameters"]}
             for f in (s["function"] for s in tools.schemas())]
    ms = [{"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        r = client.messages.create(model="claude-sonnet-4-5", max_tokens=600, tools=specs, messages=ms,
            system="Research the repository with the tools. Follow references to other files. Finish by putting the bare value in <answer></answer> tags.")
        uses = [b for b in r.content if b.type == "tool_use"]
        if not uses:
            text = "".join(b.text for b in r.content if b.type == "text")
            m = re.search(r"<answer>(.*?)</answer>", text, re.S)
            return m[1].strip() if m else text
        ms.append({"role": "assistant", "content": r.content})
        ms.append({"role": "user", "content": [{"type": "tool_result", "tool_use_id": b.id, "content": tools.call(b.name, b.input)} for b in uses]})
    return ""
