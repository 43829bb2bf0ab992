import json

from harness import Task, llm, tools


def run(task: Task) -> str:
    board = []
    for _ in range(task.budget.max_steps):
        prompt = (f"<question>{task.question}</question>\n<evidence>\n" + "\n".join(board) + "\n</evidence>\n"
                  "If the evidence settles the question, write the bare value and nothing else. "
                  "Otherwise use a tool to gather more. Do not redo a lookup that is listed above.")
        resp = llm.chat([{"role": "user", "content": prompt}], tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        for call in resp.tool_calls:
            board.append(f"<lookup>\n{call.name} {json.dumps(call.args)}\n{tools.call(call.name, call.args)}\n</lookup>")
    return ""
