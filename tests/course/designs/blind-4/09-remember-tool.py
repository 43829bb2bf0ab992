from harness import llm, memory

REMEMBER = {"type": "function", "function": {"name": "remember", "description": "Store facts for a later day. About 800 characters in all.",
            "parameters": {"type": "object", "required": ["facts"], "properties": {"facts": {"type": "array", "items": {
                "type": "object", "required": ["topic", "value"], "properties": {
                    "topic": {"type": "string", "description": "A few words, such as 'staging port'."},
                    "value": {"type": "string", "description": "The latest value, exactly, without backticks."}}}}}}}}


def forced(tool, system, text):
    reply = llm.chat([{"role": "system", "content": system}, {"role": "user", "content": text}], tools=[tool],
                     tool_choice={"type": "function", "function": {"name": tool["function"]["name"]}})
    return [c.args for c in reply.tool_calls]


def run(task):
    if task.session == 1:
        for args in forced(REMEMBER, "Remember all ten lasting facts in the notes, once each. Later corrections win. Ignore small talk.", task.question):
            for fact in args["facts"]:
                memory.save(fact["topic"], str(fact["value"]))
        return "stored"
    recall = {"type": "function", "function": {"name": "recall", "description": "Fetch one stored fact.", "parameters": {
        "type": "object", "required": ["topic"], "properties": {"topic": {"type": "string", "enum": memory.keys()}}}}}
    return memory.get(forced(recall, "Recall the fact that answers the question.", task.question)[0]["topic"]) or "unknown"
