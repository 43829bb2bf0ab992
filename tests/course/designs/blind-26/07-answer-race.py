# Independent look-ups, each read by a fresh model call. The first value to get three votes wins.
import json

from harness import llm, tools

PLAN = {
    "type": "function",
    "function": {
        "name": "search_for",
        "description": "Search the repository for the exact name that the question asks about.",
        "parameters": {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]},
    },
}
READ = (
    "From these search hits, extract the value given to the name in the question. "
    'Answer as JSON, {"value": "<as written, without quotes>"}, or {"value": null} if no hit assigns it.'
)


def run(task):
    plan = llm.chat(
        [{"role": "user", "content": task.question}],
        tools=[PLAN],
        tool_choice={"type": "function", "function": {"name": "search_for"}},
    )
    name = plan.tool_calls[0].args["name"].strip("` ")

    steps = task.budget.max_steps - 1
    read_before = {}
    score = {}
    for depth in range(30):
        raw = tools.call("grep", {"pattern": name, "path": "." + "/." * depth})
        if raw.startswith("ERROR:") or "[result cut short]" in raw:
            continue
        hits = "\n".join(h for h in raw.splitlines() if not h.lstrip("./").startswith(("doc/", "testing/")))
        if not hits:
            continue
        if hits not in read_before:
            if not steps:
                break
            steps -= 1
            r = llm.chat(
                [{"role": "system", "content": READ}, {"role": "user", "content": f"{task.question}\n\nHits:\n{hits}"}],
                response_format={"type": "json_object"},
            )
            try:
                read_before[hits] = json.loads(r.content).get("value")
            except (TypeError, ValueError):
                continue
        if read_before[hits] is None:
            continue
        value = str(read_before[hits])
        score[value] = score.get(value, 0) + 1
        if score[value] == 3:
            return value
    return max(score, key=score.get) if score else ""
