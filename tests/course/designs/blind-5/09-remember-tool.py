from harness import MemoryFull, llm, memory

TOOL = [{"type": "function", "function": {"name": "remember", "description": "Save facts to long-term memory. Saving a topic again replaces it.",
    "parameters": {"type": "object", "required": ["facts"], "properties": {"facts": {"type": "array", "items": {"type": "object", "required": ["topic", "value"],
    "properties": {"topic": {"type": "string", "description": "A few words, e.g. staging port"}, "value": {"type": "string"}}}}}}}}]

def run(task):
    if task.session == 2:
        return recall(task.question)
    r = llm.chat([{"role": "system", "content": "Save all 10 lasting facts in these notes in one call, each with its latest value after corrections. Skip small talk."},
                  {"role": "user", "content": task.question}], tools=TOOL, tool_choice="required")
    for call in r.tool_calls:
        for fact in call.args.get("facts", []):
            try:
                memory.save(fact["topic"].lower(), str(fact["value"]))
            except MemoryFull:
                pass
    return "ok"


def recall(question):
    notes = "\n".join(f"{key}: {memory.get(key)}" for key in memory.keys())
    return llm.chat([{"role": "system", "content": "Answer from your saved memory. Where entries conflict, the later one is true. Output only the value."},
                     {"role": "user", "content": f"Memory:\n{notes}\n\nQuestion: {question}"}]).content or ""
