import json
from harness import llm, tools

SYSTEM = ('You follow a trail of meeting records, seeing one at a time. Reply in JSON: {"open": "<full path of the record to read next>"} '
          'or, when the record shown holds the final answer, {"answer": "<bare value>"}.')


def run(task):
    trail, page = [], "No record is open yet. Open the first one."
    for _ in range(task.budget.max_steps):
        prompt = f"Task: {task.question}\nOpened so far: {json.dumps(trail)}\n\n{page}"
        move = json.loads(llm.chat([{"role": "system", "content": SYSTEM}, {"role": "user", "content": prompt}],
                                   response_format={"type": "json_object"}).content)
        if move.get("answer") is not None:
            return str(move["answer"])
        path = str(move.get("open"))
        text = tools.call("read_file", {"path": path})
        if text.startswith("ERROR:"):
            page += f"\n\nCould not open {path}: {text}"
        else:
            trail.append(path)
            page = f'<record path="{path}">\n{text}\n</record>'
    return "unknown"
