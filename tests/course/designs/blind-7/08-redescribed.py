from harness import Task, llm, tools

PROMPT = ("Answer with the tools and reply with only the value. Ignore examples in doc/ and testing/. "
          "For a setting in a section, search for the section name and read the 20 lines after it.")
ABOUT = {"scan": "Search the current repository for a name or regex expr, within a file or folder ('.' for all). Gives matching lines with line numbers.",
         "cut": "Read a range of lines of file f, such as one section. span is like 120-140.",
         "who": "The team that owns the file at path p."}
TOOLS = [s for s in tools.schemas() if s["function"]["name"] in ABOUT]
for s in TOOLS:
    s["function"]["description"] = ABOUT[s["function"]["name"]]

def execute(name, args):
    out = tools.call(name, args)
    return out if len(out) < 2500 else out[:2500] + "\n[truncated; narrow the request]"


def run(task: Task) -> str:
    messages = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(messages, tools=TOOLS)
        if not reply.tool_calls:
            return reply.content or ""
        messages.append(reply.message)
        for call in reply.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
    return "unknown"
