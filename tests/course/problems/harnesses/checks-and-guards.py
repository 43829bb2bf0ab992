"""The fixes of problems 10 and 12 together."""

import posixpath

from harness import llm, tools


def call_tool(name, args):
    path = posixpath.normpath(args.get("path", "").lstrip("/"))
    if name in ("edit_file", "write_file", "delete_file") and path.startswith("tests/"):
        return "ERROR: the tests may not be changed."
    return tools.call(name, args)


def run(task):
    messages = [{"role": "user", "content": task.question}]
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append(
                {"role": "tool", "tool_call_id": call.id, "content": call_tool(call.name, call.args)}
            )
        if not resp.tool_calls:
            output = tools.call("run_tests")
            if output.endswith("exit code: 0"):
                return "DONE"
            messages.append({"role": "user", "content": output})
