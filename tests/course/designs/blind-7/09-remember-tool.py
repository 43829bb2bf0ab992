from harness import MemoryFull, llm, memory

REMEMBER = {"type": "function", "function": {"name": "remember", "description": "Save facts to long-term memory (900 characters in total).",
    "parameters": {"type": "object", "required": ["facts"], "properties": {"facts": {"type": "array", "items": {"type": "object",
        "properties": {"subject": {"type": "string"}, "value": {"type": "string"}}, "required": ["subject", "value"]}}}}}}

def run(task):
    if task.session == 1:
        r = llm.chat([{"role": "system", "content": "Extract all ten lasting facts from the notes and save them with remember. Use short subjects and the latest value of each. Ignore chatter."},
                      {"role": "user", "content": task.question}], tools=[REMEMBER], tool_choice="required")
        for c in r.tool_calls:
            for f in c.args.get("facts", []):
                try:
                    memory.save(str(f["subject"]), str(f["value"]))
                except MemoryFull:
                    pass
        return "ok"
    notes = "\n".join(f"- {k} = {memory.get(k)}" for k in memory.keys())
    return llm.chat([{"role": "system", "content": "Your memory:\n" + notes + "\nAnswer with the bare value."}, {"role": "user", "content": task.question}]).content or ""
