import json
from harness import llm, tools


def execute(call):
    output = tools.call(call.name, call.args)
    print(output)
    return {"tool": call.name, "status": "failed" if output.startswith("ERROR:") else "completed", "bytes": len(output)}


def run(task):
    log = [
        {"role": "system", "content": "Use the tools to find the value in the repository. Reply with the value only."},
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(log, tools=tools.schemas())
        if not reply.tool_calls:
            return reply.content or ""
        log.append(reply.message)
        log += [{"role": "tool", "tool_call_id": c.id, "content": json.dumps(execute(c))} for c in reply.tool_calls]
    return "unknown"
