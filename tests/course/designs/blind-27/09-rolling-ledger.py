"""Fold the notes into a JSON ledger in batches; at question time the model only picks a key."""
import json

from harness import llm, memory


def as_json(system, user):
    raw = llm.chat([{"role": "system", "content": system}, {"role": "user", "content": user}],
                   response_format={"type": "json_object"}).content or "{}"
    return json.loads(raw[raw.find("{"):raw.rfind("}") + 1])


def run(task):
    if task.session == 1:
        lines = [x for x in task.question.splitlines() if "`" in x]  # values are always in backticks
        size = max(15, -(-len(lines) // 3))
        ledger = {}
        for i in range(0, len(lines), size):
            ledger = as_json(
                "Maintain a ledger: a flat JSON object from a short subject to its current value (a string). Apply "
                "the new remarks in order. A correction replaces the value of the existing subject, however it is "
                "phrased. Ignore remarks that state no lasting fact. Return the complete updated ledger.",
                f"Ledger: {json.dumps(ledger)}\n\nNew remarks:\n" + "\n".join(lines[i:i + size]))
        room = 900
        for key, value in ledger.items():
            value = str(value).strip("`")
            if len(key) + len(value) <= room:
                memory.save(key, value)
                room -= len(key) + len(value)
        return "done"

    keys = memory.keys()
    picked = as_json('Pick the ledger subject that the question is about. Return JSON: {"subject": "<copied exactly>"}',
                     f"Subjects: {json.dumps(keys)}\nQuestion: {task.question}")
    return memory.get(str(picked.get("subject", ""))) or "unknown"
