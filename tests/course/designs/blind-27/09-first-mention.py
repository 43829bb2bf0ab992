import json

from harness import MemoryFull, llm, memory


def run(task):
    if task.session == 1:
        out = llm.chat([{"role": "user", "content": (
            "List every statement of a value in these notes, corrections included, in the order written. Use the same "
            'short key whenever the subject is the same. JSON: {"items": [{"key": "...", "value": "..."}]}\n\n'
            + task.question)}], response_format={"type": "json_object"}).content
        for item in json.loads(out)["items"]:
            if memory.get(item["key"]) is not None:
                continue  # already have it, save the space
            try:
                memory.save(item["key"], str(item["value"]))
            except MemoryFull:
                break
        return "saved"
    known = {k: memory.get(k) for k in memory.keys()}
    return llm.chat([{"role": "user", "content": f"Given {json.dumps(known)}\n{task.question} (value only please)"}]).content or ""
