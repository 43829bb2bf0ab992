import json
from harness import MemoryFull, llm, memory

FACT = {"type": "object", "additionalProperties": False, "required": ["subject", "current"],
        "properties": {"subject": {"type": "string"}, "current": {"type": "string"}}}
FORMAT = {"type": "json_schema", "json_schema": {"name": "facts", "strict": True, "schema": {
    "type": "object", "additionalProperties": False, "required": ["facts"], "properties": {"facts": {"type": "array", "items": FACT}}}}}


def run(task):
    if task.session == 1:
        resp = llm.chat([{"role": "system", "content": "These notes hold ten lasting facts, with values in backticks. Return each once, as JSON: a short subject "
                          "and its value after every correction. Leave out chatter."}, {"role": "user", "content": task.question}], response_format=FORMAT)
        for fact in json.loads(resp.content)["facts"]:
            try:
                memory.save(fact["subject"], fact["current"].strip("`"))
            except MemoryFull:
                print("no room for", fact)
        return "ok"
    known = json.dumps({key: memory.get(key) for key in memory.keys()})
    return llm.chat([{"role": "user", "content": f"Known facts: {known}\n\n{task.question}\nGive the value only."}]).content or ""
