from harness import llm, tools

def say(prompt):
    return (llm.chat([{"role": "user", "content": prompt}], temperature=0).content or "").strip()

def run(task):
    tried = []
    for _ in range(4):
        hint = f"\nThese found nothing, so try something shorter: {tried}" if tried else ""
        term = say(f"What identifier should I grep for to answer this? Reply with the identifier only.\n\n{task.question}{hint}").strip("`'\" ")
        tried.append(term)
        hits = [x for x in tools.call("grep", {"pattern": term}).splitlines() if not x.startswith(("doc/", "testing/", "ERROR:"))]
        if hits:
            return say("<search_results>\n" + "\n".join(hits) + f"\n</search_results>\n\n{task.question}\nAnswer with only the value.")
    return "unknown"
