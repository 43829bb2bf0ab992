import json

from harness import MemoryFull, Task, llm, memory

EXTRACT = """Extract the lasting facts from these team notes as one flat JSON object that maps a short,
unambiguous subject to its value as a string. Values are in backticks. Where a fact is corrected later,
perhaps in different words, keep only the newest value. Leave out small talk. Expect ten entries."""


def run(task: Task) -> str:
    if task.session == 1:
        resp = llm.chat([{"role": "system", "content": EXTRACT}, {"role": "user", "content": task.question}],
                        response_format={"type": "json_object"}, temperature=0)
        for subject, value in json.loads(resp.content).items():
            try:
                memory.save(subject, str(value))
            except MemoryFull:
                print("no room for", subject)
        return "ok"

    known = {k: memory.get(k) for k in memory.keys()}
    return llm.chat([
        {"role": "system", "content": "Stored facts: " + json.dumps(known) +
         "\nPick the one the user means and output its value, nothing else."},
        {"role": "user", "content": task.question},
    ]).content or ""
