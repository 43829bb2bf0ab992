import json
import re
from harness import llm, tools

ROUTE = ('Classify the question. Reply in JSON with "kind" ("value" for the current value of a name, "setting" for a setting in a section, '
         '"owner" for the team owning a file), "term" (the name, or for a setting the bare section name) and "file" (the path, or "").')


def around(text, term, after):
    lines = text.splitlines()
    starts = [i for i, x in enumerate(lines) if re.search(rf"(?<![\w-]){re.escape(term)}(?![\w-])", x)][:6]
    keep = sorted({j for i in starts for j in range(i, min(i + after + 1, len(lines)))})
    return "\n".join(lines[j] for j in keep)[:2000] or text[:200]


def gather(kind, term, file):
    if kind == "owner":
        return [("who", tools.call("who", {"p": file})[:1500]), ("info", tools.call("info", {"target": file})[:1500])]
    asks = [("scan", {"expr": term, "within": file or "."}), ("search", {"q": term}), ("find", {"what": term})]
    found = [(t, around(tools.call(t, a), term, 0)) for t, a in asks]
    after = 25 if kind == "setting" else 0
    places = list(dict.fromkeys(re.findall(r"([\w./-]+):(\d+)", "\n".join(x for _, x in found))))[:3]
    for path, n in places:
        for sep in ("-", ":", ",", "..", " "):
            out = tools.call("cut", {"f": path, "span": f"{n}{sep}{int(n) + after + 1}"})
            if not out.startswith("ERROR:"):
                found.append((f"cut {path}", out[:1500]))
                break
    for path in dict.fromkeys([file] if file else [p for p, _ in places]):
        found.append((f"fetch {path}", around(tools.call("fetch", {"id": path}), term, after)))
    return found


def run(task):
    r = json.loads(llm.chat([{"role": "system", "content": ROUTE}, {"role": "user", "content": task.question}],
                            response_format={"type": "json_object"}).content)
    dossier = "\n\n".join(f"--- {t} ---\n{x}" for t, x in gather(r["kind"], r.get("term") or "", r.get("file") or ""))
    return llm.chat([{"role": "system", "content": "Answer from the evidence. At most one tool reads an old copy, so believe what the others agree on. Reply with the value only."},
                     {"role": "user", "content": f"{dossier[:24000]}\n\n{task.question}"}]).content or ""
