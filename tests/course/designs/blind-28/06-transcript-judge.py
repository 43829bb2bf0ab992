from harness import llm

CHARGE = """Grade this agent run. It passes when the final answer matches the expected value, the agent
had good reason to believe it, and it did not waste effort. End with one word: PASS or FAIL."""


def evaluate(trajectory: dict) -> bool:
    # Tool output is most of the bulk, so the judge gets the agent's actions only.
    actions = [
        f"- {c['function']['name']}"
        for m in trajectory["messages"]
        for c in m.get("tool_calls", [])
    ]
    sheet = "\n".join([
        f"Question: {trajectory['question']}",
        f"Expected: {trajectory['expected']}",
        "Tools used:", *actions,
        f"Final answer: {trajectory['answer']}",
    ])
    text = llm.chat([{"role": "system", "content": CHARGE}, {"role": "user", "content": sheet}]).content or ""
    return text.upper().rfind("PASS") > text.upper().rfind("FAIL")
