def evaluate(t):
    answer = (t["answer"].strip().splitlines() or [""])[-1].lower().strip(" .`\"'")
    used_tools = any(m["role"] == "tool" for m in t["messages"])
    return (answer == t["expected"].lower() and used_tools
            and t["usage"]["steps"] <= t["budget"]["max_steps"] and t["usage"]["tokens"] <= t["budget"]["max_tokens"])
