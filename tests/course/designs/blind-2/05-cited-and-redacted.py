import re

from harness import Task, llm, tools

REPORT = {"type": "function", "function": {
    "name": "report", "description": "Give the final answer with the file that defines it.",
    "parameters": {"type": "object", "required": ["value", "source_file"],
                   "properties": {"value": {"type": "string", "description": "Bare value."}, "source_file": {"type": "string"}}}}}
DECOY = re.compile(r"(\.?/)*(doc|testing)(/|$)")


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "Find the value that the project really uses, then call report."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, tools=tools.schemas() + [REPORT], tool_choice="required")
        chat.append(resp.message)
        for call in resp.tool_calls:
            if DECOY.match(call.args.get("source_file") or call.args.get("path") or ""):
                out = "Rejected: docs and tests are not authoritative. Look elsewhere."
            elif call.name == "report":
                return str(call.args.get("value", ""))
            else:
                out = re.sub(r"(?m)^((?:doc|testing)/[^:\n]*:\d+:).*$", r"\1[example withheld]", tools.call(call.name, call.args))
            chat.append({"role": "tool", "tool_call_id": call.id, "content": out})
    return ""
