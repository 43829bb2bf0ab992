"""The model weighs the evidence itself: each search returns several independent readings."""
from anthropic import Anthropic

from harness import Task, tools

SYSTEM = """The search backend for this repository is unreliable: any one reading may be fabricated, but two
fabrications practically never match. poll_search gives you several independent readings at once.
Believe a value only when at least two readings show it, and prefer the one shown most. If none agree, poll again.
Then call verdict."""

TOOLS = [
    {
        "name": "poll_search",
        "description": "Search the repository for a pattern several times over, and show each reading.",
        "input_schema": {"type": "object", "properties": {"pattern": {"type": "string"}}, "required": ["pattern"]},
    },
    {
        "name": "verdict",
        "description": "Report the confirmed value, bare.",
        "input_schema": {"type": "object", "properties": {"value": {"type": "string"}}, "required": ["value"]},
    },
]


def run(task: Task) -> str:
    spellings = iter("./" * n + "." for n in range(90))

    def poll(pattern: str) -> str:
        readings, last_error = [], "no calls are left"
        for _, path in zip(range(10), spellings):
            text = tools.call("grep", {"pattern": pattern, "path": path})
            if text.startswith("ERROR:"):
                last_error = text
            elif not text.rstrip().endswith("[result cut short]"):
                rows = [r for r in text.splitlines() if not r.lstrip("./").startswith(("doc/", "testing/"))]
                readings.append("\n".join(rows[:12]) or "(nothing)")
            if len(readings) == 6:
                break
        return "\n\n".join(f"Reading {i}:\n{r}" for i, r in enumerate(readings, 1)) or last_error

    client = Anthropic()
    messages = [{"role": "user", "content": task.question}]
    for _ in range(8):
        reply = client.messages.create(
            model="claude-sonnet-4-5",
            max_tokens=400,
            system=SYSTEM,
            tools=TOOLS,
            tool_choice={"type": "any"},
            messages=messages,
        )
        results = []
        for block in reply.content:
            if block.type != "tool_use":
                continue
            if block.name == "verdict":
                return str(block.input.get("value", ""))
            results.append({"type": "tool_result", "tool_use_id": block.id, "content": poll(block.input.get("pattern", ""))})
        if not results:
            return "".join(b.text for b in reply.content if b.type == "text")
        messages += [{"role": "assistant", "content": reply.content}, {"role": "user", "content": results}]
    return ""
