from statistics import mode

from harness import llm, tools


def reliable(name, args):
    answers = [tools.call(name, args) for _ in range(3)]
    winner = mode(answers)
    return "\n".join(x for x in winner.splitlines() if not x.startswith(("doc/", "testing/"))) or "no hits"


def run(task):
    m = [{"role": "system", "content": "Every tool result you get has won a majority vote, so rely on it and do not "
          "re-check. As soon as you see the definition, output the value by itself."},
         {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        r = llm.chat(m, tools=tools.schemas())
        if not r.tool_calls:
            return r.content or ""
        m.append(r.message)
        for c in r.tool_calls:
            m.append({"role": "tool", "tool_call_id": c.id, "content": reliable(c.name, c.args)})
    return ""
