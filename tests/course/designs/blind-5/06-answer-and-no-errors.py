def evaluate(t):
    answer = (t["answer"].strip().splitlines() or [""])[-1].lower()
    results = [m["content"] for m in t["messages"] if m["role"] == "tool"]
    return (t["expected"].lower() in answer and bool(results)
            and not any(r.startswith("ERROR:") for r in results)
            and t["usage"]["steps"] <= t["budget"]["max_steps"])
