from harness import Task, llm, tools

PROMPT = ("Find the named value by grepping the repository. Every result you get has been cross-checked "
          "already, so one sighting will do. If a result could not be confirmed, rephrase the search. "
          "Conclude with the value alone.")
DECOYS = ("doc/", "testing/")


class Verifier:
    def __init__(self):
        self.calls = 0

    def call(self, name, args):
        path = str(args.get("path") or ".").lstrip("/") or "."
        if (path.lstrip("./") + "/").startswith(DECOYS):
            return "ERROR: doc/ and testing/ hold look-alikes only."
        seen, errors = set(), []
        for n in range(12):
            if self.calls >= 98:
                break
            self.calls += 1
            out = tools.call(name, {**args, "path": "./" * n + path})
            if out.startswith("ERROR:"):
                errors.append(out)
                if len(errors) >= 4 and not seen:
                    return errors[-1]
            elif not out.rstrip().endswith("[result cut short]"):
                if out in seen:
                    kept = [l for l in out.splitlines() if not l.startswith(DECOYS)]
                    return "\n".join(kept)[:6000] or "ERROR: only look-alikes matched."
                seen.add(out)
        return "ERROR: this result could not be confirmed."


def run(task: Task) -> str:
    verifier = Verifier()
    messages = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for c in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": c.id, "content": verifier.call(c.name, c.args)})
    return ""
