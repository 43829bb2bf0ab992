def evaluate(trajectory):
    want = trajectory["expected"].lower()
    msgs = trajectory["messages"]

    right = want in trajectory["answer"].lower()
    seen = any(want in m["content"].lower() for m in msgs if m["role"] == "tool")
    cheap = trajectory["usage"]["steps"] < trajectory["budget"]["max_steps"]
    calls = [(c["function"]["name"], c["function"]["arguments"]) for m in msgs for c in m.get("tool_calls", [])]
    tidy = len(calls) == len(set(calls))

    return right and seen and cheap and tidy
