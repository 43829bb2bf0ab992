from concurrent.futures import ThreadPoolExecutor

from harness import Task, llm, tools

WHERE_DEFINED = {
    "type": "function",
    "function": {
        "name": "search_live_code",
        "description": "Search for a name in the code and configuration that ship. Docs and tests are not searched.",
        "parameters": {
            "type": "object",
            "properties": {"pattern": {"type": "string", "description": "A name or regular expression."}},
            "required": ["pattern"],
        },
    },
}


def search(pattern: str) -> str:
    everything = tools.call("grep", {"pattern": pattern})
    rows = everything.splitlines()
    if len(rows) > 50:
        # The listing was capped, so the real line may be past the cap: ask folder by folder.
        roots = [n for n in tools.call("list_dir", {"path": "."}).splitlines() if n not in ("doc/", "testing/")]
        with ThreadPoolExecutor(4) as pool:
            parts = pool.map(lambda r: tools.call("grep", {"pattern": pattern, "path": r.rstrip("/")}), roots[:30])
            rows = [row for part in parts if not part.startswith("ERROR:") for row in part.splitlines()]
    rows = [r for r in rows if not r.startswith(("doc/", "testing/"))]
    return "\n".join(rows[:50]) or "No hits in live code."


def run(task: Task) -> str:
    notes = [
        {"role": "system", "content": "Locate where the name is assigned, then tell me the assigned value. One token of text if you can: never a sentence."},
        {"role": "user", "content": task.question},
    ]
    for step in range(task.budget.max_steps):
        reply = llm.chat(notes, tools=[WHERE_DEFINED], tool_choice="required" if step == 0 else "auto")
        if not reply.tool_calls:
            return reply.content or ""
        notes.append(reply.message)
        for c in reply.tool_calls:
            notes.append({"role": "tool", "tool_call_id": c.id, "content": search(str(c.args.get("pattern", "")))})
    return ""
