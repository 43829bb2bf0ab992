import json

from harness import MemoryFull, llm, memory


def run(task):
    if task.session == 1:
        listed = llm.chat(
            [{"role": "user", "content": (
                "List every statement in these notes that gives a value, in order of appearance, updates "
                'included, as JSON: {"items": [{"subject": "...", "value": "..."}]}. Use the identical '
                "subject for statements about the same thing.\n\n" + task.question)}],
            response_format={"type": "json_object"})
        for item in json.loads(listed.content)["items"]:
            key = item["subject"].lower()
            if memory.get(key) is not None:
                continue  # space is tight: one entry per subject
            try:
                memory.save(key, str(item["value"]))
            except MemoryFull:
                break
        return "stored"

    table = "\n".join(f"| {k} | {memory.get(k)} |" for k in memory.keys())
    return llm.chat([{"role": "user", "content":
                      f"{table}\n\nGoing by this table: {task.question} One value, no prose."}]).content or ""
