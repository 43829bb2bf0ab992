"""A fresh reader for every record. Only the path is handed down the line."""
import json

from harness import llm, tools

READER = """You are one runner in a relay through linked meeting records. You see the overall question
and at most one record. Respond in JSON, with one key:
{"open": "<full path>"} for the record to read next (with no record shown: the one the question starts from)
{"answer": "<bare value>"} if this record ends the trail and states what was asked.
The pointer may be on any line. If it gives only a file name, keep the current record's folder."""


def run(task):
    shown, problem, visited = "No record is open yet.", "", []
    for _ in range(task.budget.max_steps):
        body = f"Question: {task.question}\nAlready read: {', '.join(visited) or 'none'}\n\n{shown}{problem}"
        resp = llm.chat([{"role": "system", "content": READER}, {"role": "user", "content": body}],
                        response_format={"type": "json_object"}, temperature=0)
        try:
            step = json.loads(resp.content or "")
        except ValueError:
            problem = "\n\nYour last response was not JSON."
            continue
        if step.get("answer") not in (None, ""):
            return str(step["answer"])
        path = str(step.get("open", ""))
        text = tools.call("read_file", {"path": path})
        if text.startswith("ERROR:"):
            problem = f"\n\nOpening {path!r} failed: {text}"
        else:
            visited.append(path)
            shown, problem = f"Record {path}:\n{text}", ""
    return ""
