import json
from harness import llm, tools


def run(task):
    board = []
    for _ in range(task.budget.max_steps):
        prompt = f"## Question\n{task.question}\n\n## Evidence so far\n" + ("\n\n".join(board) or "(none yet)")
        prompt += "\n\nIf the evidence settles it, write just the value, nothing else. Otherwise use a tool; grep is cheapest."
        resp = llm.chat([{"role": "user", "content": prompt}], tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        for call in resp.tool_calls:
            out = tools.call(call.name, call.args)[:8000]
            board.append(f"### {call.name} {json.dumps(call.args)}\n```\n{out}\n```")
    return ""
