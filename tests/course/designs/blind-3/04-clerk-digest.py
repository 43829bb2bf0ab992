from harness import llm, tools


def spec(name, about, **params):
    props = {key: {"type": kind} for key, kind in params.items()}
    return {"type": "function", "function": {"name": name, "description": about,
            "parameters": {"type": "object", "properties": props, "required": list(props)}}}


TOOL = spec("digest_record", "Reads one record and reports the line that matters.", path="string")


def digest(path, question):
    text = tools.call("read_file", {"path": path})
    if text.startswith("ERROR:"):
        return text
    ask = (f"Goal: {question}\n\nRecord {path}, reached along the trail:\n{text}\n\n"
           "Quote only the line that names the next record, or, if the trail ends here, the line that answers the goal.")
    return llm.chat([{"role": "user", "content": ask}]).content or "Nothing found."


def run(task):
    messages = [{"role": "system", "content": "Follow the trail with no commentary. Finish with the bare value."},
                {"role": "user", "content": task.question}]
    while True:
        resp = llm.chat(messages, tools=[TOOL], parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": digest(call.args.get("path", ""), task.question)})
