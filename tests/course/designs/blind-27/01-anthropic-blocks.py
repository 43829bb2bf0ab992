import anthropic

from harness import tools

SYSTEM = (
    "<role>Codebase fact finder</role>\n"
    "<method>Grep for the identifier in the question. Open a file only if the matching line is not enough.</method>\n"
    "<output>When you know the value, write it and nothing else, without its name or any commentary.</output>"
)


def run(task):
    client = anthropic.Anthropic()
    specs = [
        {"name": f["name"], "description": f["description"], "input_schema": f["parameters"]}
        for f in (s["function"] for s in tools.schemas())
    ]
    turns = [{"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        msg = client.messages.create(model="claude-sonnet-4-5", max_tokens=600,
                                     system=SYSTEM, tools=specs, messages=turns)
        uses = [b for b in msg.content if b.type == "tool_use"]
        if not uses:
            return "".join(b.text for b in msg.content if b.type == "text")
        turns.append({"role": "assistant", "content": [
            {"type": "tool_use", "id": u.id, "name": u.name, "input": u.input} for u in uses]})
        results = []
        for u in uses:
            out = tools.call(u.name, dict(u.input))
            results.append({"type": "tool_result", "tool_use_id": u.id,
                            "content": out[:8000] or "(empty)", "is_error": out.startswith("ERROR:")})
        turns.append({"role": "user", "content": results})
    return ""
