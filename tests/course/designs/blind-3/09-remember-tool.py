from harness import MemoryFull, llm, memory

STORE = {"type": "function", "function": {"name": "commit_facts", "description": "Store every lasting fact, under 800 characters in all.", "parameters": {
    "type": "object", "required": ["entries"], "properties": {"entries": {"type": "array", "items": {
        "type": "object", "required": ["topic", "value"], "properties": {"topic": {"type": "string"}, "value": {"type": "string"}}}}}}}}


def forced(tool, system, text):
    resp = llm.chat([{"role": "system", "content": system}, {"role": "user", "content": text}], tools=[tool],
                    tool_choice={"type": "function", "function": {"name": tool["function"]["name"]}})
    return [call.args for call in resp.tool_calls]


def run(task):
    if task.session == 1:
        for args in forced(STORE, "Commit the ten lasting facts. Use short, distinct topics and the latest value of each, exactly as written, with no backticks.", task.question):
            for entry in args.get("entries", []):
                try:
                    memory.save(entry["topic"], str(entry["value"]))
                except MemoryFull:
                    break
        return "stored"
    recall = {"type": "function", "function": {"name": "recall", "description": "Fetch a stored fact.", "parameters": {
        "type": "object", "required": ["topic"], "properties": {"topic": {"type": "string", "enum": memory.keys()}}}}}
    picked = forced(recall, "Recall the topic that the question asks about.", task.question)
    return memory.get(picked[0].get("topic", "")) or ""
