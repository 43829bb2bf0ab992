from harness import MemoryFull, llm, memory

REMEMBER = {
    "type": "function",
    "function": {
        "name": "remember",
        "description": "Store lasting facts for a later day. A topic that is stored again is overwritten.",
        "parameters": {
            "type": "object",
            "properties": {
                "facts": {
                    "type": "array",
                    "items": {
                        "type": "object",
                        "properties": {
                            "topic": {"type": "string", "description": "A few words, such as 'staging port'."},
                            "value": {"type": "string", "description": "Its latest value, exactly."},
                        },
                        "required": ["topic", "value"],
                    },
                }
            },
            "required": ["facts"],
        },
    },
}


def learn(notes):
    r = llm.chat(
        [
            {
                "role": "system",
                "content": "Tomorrow you'll be quizzed on these notes without seeing them. Remember all the lasting "
                "facts in one call, each once, at its most recent value. Chatter isn't worth the space.",
            },
            {"role": "user", "content": notes},
        ],
        tools=[REMEMBER],
        tool_choice={"type": "function", "function": {"name": "remember"}},
    )
    for call in r.tool_calls:
        for fact in call.args.get("facts", []):
            try:
                memory.save(fact["topic"].lower(), str(fact["value"]).strip("`"))
            except MemoryFull:
                print("no room for", fact)
    return "noted"


def recall(question):
    topics = memory.keys()
    if not topics:
        return "unknown"
    lookup = {
        "type": "function",
        "function": {
            "name": "recall",
            "description": "Fetch the remembered topic that the question is about.",
            "parameters": {
                "type": "object",
                "properties": {"topic": {"type": "string", "enum": topics}},
                "required": ["topic"],
            },
        },
    }
    r = llm.chat([{"role": "user", "content": question}], tools=[lookup], tool_choice="required")
    return memory.get(r.tool_calls[0].args.get("topic", "")) or "unknown"


def run(task):
    return learn(task.question) if task.session == 1 else recall(task.question)
