import posixpath
from harness import llm, tools

HIDDEN = ("doc/", "testing/")


def deny_hidden(inner):
    def call(name, args):
        path = posixpath.normpath(str(args.get("path") or ".")).lstrip("/") + "/"
        return "That folder is not part of the product." if path.startswith(HIDDEN) else inner(name, args)
    return call


def scrub(inner):
    def call(name, args):
        lines = inner(name, args).splitlines()
        kept = [line for line in lines if not line.startswith(HIDDEN)]
        return "\n".join(kept)[:6000] + f"\n({len(lines) - len(kept)} lines from docs and tests hidden)"
    return call


dispatch = deny_hidden(scrub(tools.call))


def run(task):
    messages = [{"role": "system", "content": "Grep the whole repo for the name. Finish with a last line of the form VALUE: <bare value>"},
                {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return (resp.content or "").split("VALUE:")[-1].strip()
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": dispatch(call.name, call.args)})
    return ""
