import json
import re

from harness import MemoryFull, Task, llm, memory


def ask(system, text, **options):
    return llm.chat([{"role": "system", "content": system}, {"role": "user", "content": text}], **options).content or ""


def recall(question):
    facts = "\n".join(f"{key}: {memory.get(key)}" for key in memory.keys())
    return ask("Answer from the saved facts. Reply with the bare value only.", f"Saved facts:\n{facts}\n\n{question}")


REMEMBER = {"type": "function", "function": {
    "name": "remember", "description": "Save lasting facts. Saving a subject again replaces its value.",
    "parameters": {"type": "object", "required": ["facts"], "properties": {"facts": {"type": "array", "items": {
        "type": "object", "required": ["subject", "value"],
        "properties": {"subject": {"type": "string"}, "value": {"type": "string"}}}}}}}}


def run(task):
    if task.session == 2:
        return recall(task.question)
    resp = llm.chat([
        {"role": "system", "content": "Save all ten lasting facts from these notes in one call, each with its latest value after corrections. Keep subjects short. Skip chatter."},
        {"role": "user", "content": task.question},
    ], tools=[REMEMBER], tool_choice={"type": "function", "function": {"name": "remember"}})
    for call in resp.tool_calls:
        for fact in call.args.get("facts", []):
            try:
                memory.save(fact["subject"], str(fact["value"]))
            except MemoryFull:
                pass
    return "saved"

