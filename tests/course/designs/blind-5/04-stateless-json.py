import json
from harness import llm, tools

PROMPT = ('You follow a trail of meeting records, one at a time. Reply in JSON. To open a file (the first record, or the next one that the current record names): '
          '{"action": "open", "path": "..."}. If the current record holds the answer: {"action": "answer", "value": "the bare value"}.')

def run(task):
    visited, current = [], "No record is open yet."
    for _ in range(task.budget.max_steps):
        body = f"Question: {task.question}\n\nOpened so far: {', '.join(visited) or 'nothing'}\n\n{current}"
        r = llm.chat([{"role": "system", "content": PROMPT}, {"role": "user", "content": body}], response_format={"type": "json_object"})
        try:
            move = json.loads(r.content or "")
        except ValueError:
            continue
        if move.get("action") == "answer":
            return str(move.get("value", ""))
        path = str(move.get("path", ""))
        visited.append(path)
        current = f"Current record, {path}:\n" + tools.call("read_file", {"path": path})
    return ""
