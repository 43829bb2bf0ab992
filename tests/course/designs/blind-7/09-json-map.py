import json
from harness import MemoryFull, llm, memory

def run(task):
    if task.session == 1:
        r = llm.chat([{"role": "system", "content": "Extract the lasting facts as a flat JSON object that maps a short descriptive subject to its current value as a string. Later corrections replace earlier values. Skip small talk."},
                      {"role": "user", "content": task.question}], response_format={"type": "json_object"})
        for key, value in json.loads(r.content or "{}").items():
            try:
                memory.save(key, str(value))
            except MemoryFull:
                break
        return "ok"
    facts = json.dumps({k: memory.get(k) for k in memory.keys()})
    return llm.chat([{"role": "user", "content": f"Known facts: {facts}\n\n{task.question}\nReply with only the value."}]).content or ""
