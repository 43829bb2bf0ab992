import json
from harness import MemoryFull, llm, memory


def run(task):
    if task.session == 2:
        facts = "\n".join(f"{k}: {memory.get(k)}" for k in memory.keys())
        return llm.chat([{"role": "user", "content": f"{facts}\n\n{task.question}\nReply with only the value."}]).content or ""
    order = ('Extract every statement that has a value in backticks, in order, one entry per statement, as JSON {"items": [{"subject": "...", "value": "..."}]}. '
             "Use the same short subject whenever statements concern the same thing.")
    reply = llm.chat([{"role": "system", "content": order}, {"role": "user", "content": task.question}], response_format={"type": "json_object"})
    for item in json.loads(reply.content)["items"]:
        if memory.get(item["subject"]) is None:  # do not waste room on duplicates
            try:
                memory.save(item["subject"], str(item["value"]))
            except MemoryFull:
                break
    return "ok"
