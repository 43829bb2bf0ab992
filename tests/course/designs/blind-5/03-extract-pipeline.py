import json
import re
from harness import llm, tools

def run(task):
    shape = {"type": "object", "additionalProperties": False, "required": ["file", "section"], "properties": {"file": {"type": "string"}, "section": {"type": "string"}}}
    want = json.loads(llm.chat([
        {"role": "system", "content": "Do not answer the question. Extract as JSON the file path it mentions (empty if none) and the exact name of the section, without brackets."},
        {"role": "user", "content": task.question}],
        response_format={"type": "json_schema", "json_schema": {"name": "target", "strict": True, "schema": shape}}).content)
    section = want["section"].strip("[]` ")
    pattern = section.replace(".", r"\.")
    raw = tools.call("grep", {"pattern": pattern, "path": want["file"] or "."})
    if raw.startswith("ERROR:"):
        raw = tools.call("grep", {"pattern": pattern})
    hits = re.findall(r"^([^:\n]+):(\d+):(.*)$", raw, re.M)
    hits.sort(key=lambda h: (f"[{section}]" not in h[2], len(h[2])))
    text = "\n\n".join(f"File {p}:\n" + tools.call("read_file", {"path": p, "start": int(n), "end": int(n) + 35}) for p, n, _ in hits[:3])
    return llm.chat([{"role": "system", "content": "Answer from the excerpts, minding which section a key is in. Give only the value."},
                     {"role": "user", "content": f"{text}\n\nQuestion: {task.question}"}]).content or ""
