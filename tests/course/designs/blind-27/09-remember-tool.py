from harness import MemoryFull, llm, memory

REMEMBER = {"type": "function", "function": {
    "name": "remember", "description": "Write facts to long-term memory. An existing topic is overwritten.",
    "parameters": {"type": "object", "required": ["entries"], "properties": {"entries": {
        "type": "array", "items": {"type": "object", "required": ["topic", "value"], "properties": {
            "topic": {"type": "string", "description": "A few words, e.g. staging port"},
            "value": {"type": "string", "description": "The most recent value, exactly"}}}}}}}}


def learn(notes):
    msgs = [{"role": "system", "content": "Tomorrow you will be quizzed on these notes, and you will have only your "
             "900-character memory. Save all ten lasting facts in one remember call, with corrections already "
             "applied. Skip the gossip."}, {"role": "user", "content": notes}]
    for _ in range(2):
        r = llm.chat(msgs, tools=[REMEMBER], tool_choice={"type": "function", "function": {"name": "remember"}})
        msgs.append(r.message)
        for c in r.tool_calls:
            status = "stored"
            for e in c.args.get("entries", []):
                try:
                    memory.save(e["topic"].lower(), str(e["value"]))
                except MemoryFull:
                    status = "memory is full"
            msgs.append({"role": "tool", "tool_call_id": c.id,
                         "content": f"{status}; topics held: {', '.join(memory.keys())}. Add any that are missing."})
        if len(memory.keys()) >= 10:
            return


def run(task):
    if task.session == 1:
        learn(task.question)
        return "learned"
    recalled = "\n".join(f"- {k} is {memory.get(k)}" for k in memory.keys())
    return llm.chat([{"role": "system", "content": f"You wrote this down yesterday:\n{recalled}\n"
                      "It's quiz time. Marks are given for the exact value with no extra words."},
                     {"role": "user", "content": task.question}]).content or ""
