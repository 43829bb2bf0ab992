import json
from harness import llm, tools

BRIEF = ('You follow a trail of meeting records. One line of each names the next; only the last holds the answer. '
         'Reply in JSON: {"open": "<path of the next record>"} or, at the end, {"answer": "<bare value>"}.')


def run(task):
    route, page = [], "No record is open yet. Open the first."
    for _ in range(task.budget.max_steps):
        prompt = f"Task: {task.question}\nRoute so far: {json.dumps(route)}\n\n{page}"
        resp = llm.chat([{"role": "system", "content": BRIEF}, {"role": "user", "content": prompt}],
                        response_format={"type": "json_object"})
        move = json.loads(resp.content)
        if move.get("answer") not in (None, ""):
            return str(move["answer"])
        path = str(move.get("open"))
        text = tools.call("read_file", {"path": path})
        if text.startswith("ERROR:"):
            page += f"\n\nCould not open {path}: {text}"
        else:
            route.append(path)
            page = f"Current record, {path}:\n{text}"
    return ""
