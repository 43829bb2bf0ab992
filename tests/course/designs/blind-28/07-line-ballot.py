"""Ask for the search term, poll the same search 15 ways, and let the model read the tally."""
import re
from collections import Counter

from harness import llm, tools

ROUNDS = 15
PICK = {"type": "function", "function": {
    "name": "search_for",
    "description": "Search the repository for an identifier.",
    "parameters": {"type": "object", "required": ["identifier"], "properties": {
        "identifier": {"type": "string", "description": "The exact name, as plain text."}}},
}}


def poll(identifier):
    votes = Counter()
    for i in range(ROUNDS):
        out = tools.call("grep", {"pattern": re.escape(identifier), "path": "./" * i + "."})
        if out.startswith("ERROR:") or "[result cut short]" in out:
            continue
        votes.update({l for l in out.splitlines() if identifier in l and not l.startswith(("doc/", "testing/"))})
    rows = [f"seen {n}x | {line}" for line, n in votes.most_common(25) if n > 1]
    return "\n".join(rows) or "No line was seen twice."


def run(task):
    chat = [
        {"role": "system", "content": "The search backend sometimes invents lines, so each search is run "
         "many times and the lines come back with counts. Trust the most frequently seen definition. "
         "Your final reply is its value, with no explanation."},
        {"role": "user", "content": task.question},
    ]
    r = llm.chat(chat, tools=[PICK], parallel_tool_calls=False,
                 tool_choice={"type": "function", "function": {"name": "search_for"}})
    for _ in range(5):
        if not r.tool_calls:
            break
        c = r.tool_calls[0]
        chat += [r.message, {"role": "tool", "tool_call_id": c.id,
                             "content": poll(str(c.args.get("identifier", "")).strip("` "))}]
        r = llm.chat(chat, tools=[PICK], parallel_tool_calls=False)
    return r.content or ""
