import json

from harness import Task, llm, tools

CONTRACT = """You run one leg of a relay through a chain of meeting records. You get a JSON baton with the goal,
the paths visited so far, and the text of the current record (null on the first leg).
Reply with one JSON object:
  {"next": "<full path of the record to open now>", "answer": null}   while the trail goes on
  {"next": null, "answer": "<the bare value>"}                        when the current record settles the goal
On the first leg, next is the starting record named in the goal."""


def run(task: Task) -> str:
    baton = {"goal": task.question, "visited": [], "current_record": None}
    for _ in range(task.budget.max_steps):
        resp = llm.chat(
            [
                {"role": "system", "content": CONTRACT},
                {"role": "user", "content": json.dumps(baton, ensure_ascii=False)},
            ],
            response_format={"type": "json_object"},
            temperature=0,
        )
        try:
            leg = json.loads(resp.content or "")
        except json.JSONDecodeError:
            baton["problem"] = "The last reply was not JSON."
            continue
        if leg.get("answer") not in (None, ""):
            return str(leg["answer"])

        path = str(leg.get("next"))
        text = tools.call("read_file", {"path": path})
        if text.startswith("ERROR:"):
            baton["problem"] = f"Could not open {path}: {text}"
        else:
            baton = {"goal": task.question, "visited": baton["visited"] + [path], "current_record": text}
    return ""
