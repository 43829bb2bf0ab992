"""The model manages the store itself, through tools of our own."""
from harness import MemoryFull, llm, memory

REMEMBER = {"type": "function", "function": {
    "name": "remember",
    "description": "Save facts for a later day. A topic that is saved again is overwritten.",
    "parameters": {"type": "object", "required": ["facts"], "properties": {"facts": {
        "type": "array",
        "items": {"type": "object", "required": ["topic", "value"], "properties": {
            "topic": {"type": "string", "description": "A few words that identify the fact."},
            "value": {"type": "string", "description": "Its latest value, without backticks."}}},
    }}},
}}
RECALL = {"type": "function", "function": {
    "name": "recall",
    "description": "List everything saved on an earlier day.",
    "parameters": {"type": "object", "properties": {}},
}}


def force(tool):
    return {"type": "function", "function": {"name": tool["function"]["name"]}}


def study(notes):
    r = llm.chat(
        [{"role": "system", "content": "Tomorrow you will be quizzed on these notes without seeing them. In a "
          "single call, remember each durable fact once, at its final value after all updates. Skip the gossip."},
         {"role": "user", "content": notes}],
        tools=[REMEMBER], tool_choice=force(REMEMBER))
    for call in r.tool_calls:
        for fact in call.args.get("facts", []):
            try:
                memory.save(fact["topic"], str(fact["value"]))
            except MemoryFull:
                return "Memory filled up."
    return "Studied."


def quiz(question):
    chat = [{"role": "system", "content": "Check what you saved yesterday, then give the bare value."},
            {"role": "user", "content": question}]
    r = llm.chat(chat, tools=[RECALL], tool_choice=force(RECALL))
    dump = "\n".join(f"{k} -> {memory.get(k)}" for k in memory.keys()) or "(nothing saved)"
    chat.append(r.message)
    chat += [{"role": "tool", "tool_call_id": c.id, "content": dump} for c in r.tool_calls]
    return llm.chat(chat, tools=[RECALL], tool_choice="none").content or ""


def run(task):
    return (study if task.session == 1 else quiz)(task.question)
