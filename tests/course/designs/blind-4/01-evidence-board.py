import json
from harness import llm, tools


def run(task):
    board = []
    for _ in range(task.budget.max_steps):
        prompt = f"# Question\n{task.question}\n\n# Lookups already done\n" + ("\n\n".join(board) or "(none yet)")
        prompt += "\n\n# Now\nIf these settle the question, write the value by itself. Otherwise call a tool for something new."
        reply = llm.chat([{"role": "user", "content": prompt}], tools=tools.schemas())
        if not reply.tool_calls:
            return reply.content or ""
        for c in reply.tool_calls:
            board.append(f"## {c.name} {json.dumps(c.args)}\n{tools.call(c.name, c.args)[:8000]}")
    return "unknown"
