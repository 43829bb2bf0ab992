"""Markov agent: each call sees the goal, a small JSON state and one document."""
import json

from harness import llm, tools

SPEC = """You advance a search through linked meeting records by one hop.
Input: the goal, the state so far, and the record now open (none at the start).
Output one JSON object with these keys:
  "open": the full path of the record to read next, or null if the open record answers the goal
  "answer": the bare value as a string if you have it, otherwise null
  "memo": a few words that the next hop needs, or ""
At the start, open the record that the goal names. Only the last record in the trail has the answer."""


def run(task):
    state = {"visited": [], "memo": ""}
    record = "(none)"
    for _ in range(task.budget.max_steps):
        raw = llm.chat(
            [{"role": "system", "content": SPEC},
             {"role": "user", "content": f"Goal: {task.question}\nState: {json.dumps(state)}\nRecord:\n{record}"}],
            response_format={"type": "json_object"}, temperature=0).content or ""
        try:
            move = json.loads(raw[raw.find("{"):raw.rfind("}") + 1])
        except ValueError:
            continue
        if move.get("open"):
            text = tools.call("read_file", {"path": move["open"]})
            if text.startswith("ERROR:"):
                state["memo"] = f"{move['open']} could not be opened: {text}"
                continue
            state["visited"].append(move["open"])
            state["memo"] = move.get("memo") or ""
            record = f"# {move['open']}\n{text}"
        elif move.get("answer") is not None:
            return str(move["answer"])
    return ""
