"""Two structured extractions with a deterministic retrieval step between them."""
import json
import re

from harness import llm, tools


def extract(field, instruction, text):
    schema = {"type": "object", "properties": {field: {"type": "string"}},
              "required": [field], "additionalProperties": False}
    r = llm.chat([{"role": "system", "content": instruction}, {"role": "user", "content": text}],
                 response_format={"type": "json_schema", "json_schema": {"name": field, "strict": True, "schema": schema}})
    return str(json.loads(r.content)[field])


def retrieve(name):
    def grep(path):
        out = tools.call("grep", {"pattern": re.escape(name), "path": path})
        return [] if out.startswith("ERROR:") else out.splitlines()

    rows = grep(".")
    if len(rows) > 50:  # truncated: go through the top level piece by piece
        roots = [e.rstrip("/") for e in tools.call("list_dir", {"path": "."}).splitlines()]
        rows = [row for e in roots[:80] if e not in ("doc", "testing") for row in grep(e)]
    return [row for row in rows if not row.startswith(("doc/", "testing/"))]


def run(task):
    name = extract("identifier", "Extract the name whose value is being asked for, spelled exactly as in the "
                   "question. Return JSON with the key identifier.", task.question).strip("` ")
    evidence = "\n".join(retrieve(name)[:60])
    return extract("value", "From these search hits, extract the value assigned to the name. Return JSON with the "
                   "key value, holding the literal only, without surrounding quotes or comments.",
                   f"{task.question}\n\nHits for {name}:\n{evidence}")
