import json

from harness import Task, llm, memory


def run(task: Task) -> str:
    if task.session == 1:
        resp = llm.chat([{"role": "system", "content": 'Extract every statement of a fact, in order, including each update as its own entry under the identical topic. JSON: {"facts": [{"topic": "...", "value": "..."}]}'},
                         {"role": "user", "content": task.question}], response_format={"type": "json_object"})
        for fact in json.loads(resp.content)["facts"]:
            if memory.get(fact["topic"]) is None:  # duplicates would waste room
                memory.save(fact["topic"], str(fact["value"]))
        return "ok"
    facts = "\n".join(f"{key}: {memory.get(key)}" for key in memory.keys())
    return llm.chat([{"role": "user", "content": f"{facts}\n\n{task.question}\nReply with the value only."}]).content or ""
