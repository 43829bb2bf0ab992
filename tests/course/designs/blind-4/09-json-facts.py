import json
from harness import MemoryFull, llm, memory


def run(task):
    if task.session == 1:
        order = ("Extract the ten lasting facts from these notes as one flat JSON object, mapping a short descriptive subject to its exact value. "
                 "Where a fact is corrected, keep only the latest value. Leave out chatter.")
        reply = llm.chat([{"role": "system", "content": order}, {"role": "user", "content": task.question}], response_format={"type": "json_object"})
        for subject, value in json.loads(reply.content).items():
            try:
                memory.save(subject, str(value))
            except MemoryFull:
                print("no room for", subject)
        return "ok"
    known = json.dumps({k: memory.get(k) for k in memory.keys()}, indent=1)
    return llm.chat([{"role": "user", "content": f"Known facts:\n{known}\n\n{task.question}\nGive the value alone."}]).content or ""
