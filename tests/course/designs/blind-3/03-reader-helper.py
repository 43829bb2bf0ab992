from harness import llm, tools


def spec(name, about, **params):
    props = {key: {"type": kind} for key, kind in params.items()}
    return {"type": "function", "function": {"name": name, "description": about,
            "parameters": {"type": "object", "properties": props, "required": list(props)}}}


TOOLS = [spec("files_containing", "Names of the files that match a regex.", pattern="string"),
         spec("ask_file", "A helper reads a file and answers your question about it.", path="string", question="string")]


def execute(name, args):
    if name == "files_containing":
        out = tools.call("grep", {"pattern": args.get("pattern", "")})
        return "\n".join(sorted({line.split(":")[0] for line in out.splitlines()}))
    text = tools.call("read_file", {"path": args.get("path", "")})
    return llm.chat([{"role": "user", "content": f"{text}\n\nAnswer briefly: {args.get('question')}"}]).content or ""


def run(task):
    messages = [{"role": "system", "content": "Keep your context small: let the helper read files. Reply with only the value."},
                {"role": "user", "content": task.question}]
    while True:
        resp = llm.chat(messages, tools=TOOLS)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
