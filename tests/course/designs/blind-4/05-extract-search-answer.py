from harness import llm, tools


def ask(prompt):
    return (llm.chat([{"role": "user", "content": prompt}], temperature=0).content or "").strip()


def run(task):
    name = ask(f"Which identifier is this question about? Write the identifier alone, exactly as spelled.\n\n{task.question}").strip("`\"'")
    roots = [r for r in tools.call("list_dir", {"path": "."}).splitlines() if r not in ("doc/", "testing/")]
    found = [tools.call("grep", {"pattern": name, "path": r}) for r in roots[:95]]
    evidence = "\n".join(x for x in found if not x.startswith("ERROR:"))
    return ask(f"Lines from the project:\n```\n{evidence[:20000]}\n```\n{task.question}\nWrite only the value.")
