import json

from harness import Task, llm, memory


def run(task: Task) -> str:
    if task.session == 1:
        resp = llm.chat([{"role": "system", "content": "Turn the notes into one flat JSON object mapping each lasting fact's short name to its final value, as a string. Later corrections win. Skip small talk."},
                         {"role": "user", "content": task.question}], response_format={"type": "json_object"})
        for key, value in json.loads(resp.content).items():
            memory.save(key[:45], str(value))
        return "ok"
    facts = json.dumps({key: memory.get(key) for key in memory.keys()})
    return llm.chat([{"role": "system", "content": f"Known facts: {facts}\nRespond with the value only."},
                     {"role": "user", "content": task.question}]).content or ""
