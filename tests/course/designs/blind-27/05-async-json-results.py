import json
import re

from openai import AsyncOpenAI

from harness import tools

SEARCH = {"type": "function", "function": {
    "name": "search_shipping_code",
    "description": "Search the whole repository, except docs and tests, for a regular expression.",
    "parameters": {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]}}}


def search(query: str) -> dict:
    raw = tools.call("grep", {"pattern": query, "path": "."})
    if raw.startswith("ERROR:"):
        return {"ok": False, "reason": raw[6:].strip()}
    hits = [{"file": f, "line": int(n), "code": code}
            for f, n, code in re.findall(r"^([^:\n]+):(\d+):(.*)$", raw, re.M)
            if f.split("/")[0] not in ("doc", "testing")]
    return {"ok": True, "hits": hits, "incomplete": len(raw.splitlines()) > 50}


async def run(task) -> str:
    client = AsyncOpenAI()
    messages = [{"role": "system", "content": "Locate the definition of the name the user mentions. If a search is "
                 "incomplete, tighten it. Answer with the defined value in plain text, with no other words."},
                {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        done = await client.chat.completions.create(model="gpt-4o", messages=messages, tools=[SEARCH], temperature=0)
        m = done.choices[0].message
        if not m.tool_calls:
            return m.content or ""
        messages.append({"role": "assistant", "content": m.content, "tool_calls": [t.model_dump() for t in m.tool_calls]})
        for t in m.tool_calls:
            result = search(json.loads(t.function.arguments).get("query", ""))
            messages.append({"role": "tool", "tool_call_id": t.id, "content": json.dumps(result)})
    return ""
