import json
from harness import MemoryFull, llm, memory

def run(task):
    if task.session == 2:
        return recall(task.question)
    r = llm.chat([{"role": "system", "content": "Extract the lasting facts from the notes as a flat JSON object that maps a short descriptive name to the current value. Apply corrections: the latest wins. Ignore chatter."},
                  {"role": "user", "content": task.question}], response_format={"type": "json_object"})
    for key, value in json.loads(r.content).items():
        try:
            memory.save(key, str(value))
        except MemoryFull:
            print("no room for", key)
    return "ok"


def recall(question):
    notes = "\n".join(f"{key}: {memory.get(key)}" for key in memory.keys())
    return llm.chat([{"role": "system", "content": "Answer from your saved memory. Where entries conflict, the later one is true. Output only the value."},
                     {"role": "user", "content": f"Memory:\n{notes}\n\nQuestion: {question}"}]).content or ""
