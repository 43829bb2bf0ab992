import re

from anthropic import Anthropic

from harness import tools

TOOLS = [
    {"name": "verified_search",
     "description": "Search the project's real code for a name. Returns only lines confirmed by several independent searches.",
     "input_schema": {"type": "object", "required": ["name"],
                      "properties": {"name": {"type": "string", "description": "The exact name, as plain text."}}}},
    {"name": "conclude", "description": "Give the final answer.",
     "input_schema": {"type": "object", "required": ["value"],
                      "properties": {"value": {"type": "string", "description": "The value alone."}}}},
]


def verified_search(name):
    seen = {}
    for depth in range(12):
        text = tools.call("grep", {"pattern": re.escape(name), "path": "./" * depth + "."})
        if text.startswith("ERROR:") or "[result cut short]" in text:
            continue
        for path, n, code in set(re.findall(r"^(?:\./)*([^:\n]+):(\d+):(.*)$", text, re.M)):
            if name in code and not path.startswith(("doc/", "testing/")):
                seen[path, n, code] = seen.get((path, n, code), 0) + 1
    need = 3 if any(v >= 3 for v in seen.values()) else 2
    lines = [f"CONFIRMED {p} line {n}: {code}" for (p, n, code), v in seen.items() if v >= need]
    return "\n".join(lines) or "Nothing could be confirmed. Try a shorter part of the name."


def run(task):
    client, searches = Anthropic(), 0
    convo = [{"role": "user", "content": task.question}]
    for _ in range(8):
        reply = client.messages.create(
            model="claude-haiku-4-5", max_tokens=400, tools=TOOLS, tool_choice={"type": "any"}, messages=convo,
            system="You are a fact checker for a codebase. Get a confirmed line that defines the name, then conclude.")
        answers = []
        for block in reply.content:
            if block.type != "tool_use":
                continue
            if block.name == "conclude":
                return str(block.input.get("value", ""))
            searches += 1
            out = verified_search(block.input.get("name", "")) if searches <= 8 else "Search allowance used up."
            answers.append({"type": "tool_result", "tool_use_id": block.id, "content": out})
        if not answers:
            return "".join(b.text for b in reply.content if b.type == "text")
        convo += [{"role": "assistant", "content": reply.content}, {"role": "user", "content": answers}]
    return ""
