import inspect

from harness import llm, tools

FACADE = {}


def tool(fn):
    params = inspect.signature(fn).parameters
    FACADE[fn.__name__] = fn, {"type": "function", "function": {
        "name": fn.__name__, "description": fn.__doc__,
        "parameters": {"type": "object",
                       "properties": {n: {"type": "integer" if p.annotation is int else "string"} for n, p in params.items()},
                       "required": [n for n, p in params.items() if p.default is p.empty]}}}
    return fn


@tool
def search_code(pattern: str, path: str = "."):
    """Search for the current value of a name, or the line where a section starts."""
    rows = tools.call("scan", {"expr": pattern, "within": path or "."}).splitlines()
    rows.sort(key=lambda r: r.startswith(("doc/", "testing/")))
    return "\n".join(rows[:20]) + ("\n(more matches hidden)" if len(rows) > 20 else "")


@tool
def read_lines(path: str, first: int, last: int):
    """Read up to 40 lines of a file, to see the settings in one section."""
    first, last = int(first), min(int(last), int(first) + 39)
    for sep in ("-", ":", ",", ".."):  # the legacy tool does not document its span syntax
        out = tools.call("cut", {"f": path, "span": f"{first}{sep}{last}"})
        if not out.startswith("ERROR:"):
            break
    return out


@tool
def file_owner(path: str):
    """Name the team that owns a file."""
    return tools.call("who", {"p": path})


def run(task):
    chat = [{"role": "system", "content": "You're a monorepo concierge. Use as few lookups as you can; for a section, "
             "search for its name before reading. Prefer real code to docs or tests. Say just the value or team."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        r = llm.chat(chat, tools=[spec for _, spec in FACADE.values()])
        if not r.tool_calls:
            return r.content or ""
        chat.append(r.message)
        for c in r.tool_calls:
            try:
                out = FACADE[c.name][0](**c.args)
            except (KeyError, TypeError, ValueError) as e:
                out = f"bad call: {e}"
            chat.append({"role": "tool", "tool_call_id": c.id, "content": out[:2500]})
    return ""
