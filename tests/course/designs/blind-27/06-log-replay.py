# Replay the run like a log, and collect findings.
import json
from dataclasses import dataclass, field


def canon(text):
    last = next((x.strip() for x in reversed(text.splitlines()) if x.strip()), "")
    return last.lower().removesuffix(".").strip("\"'`*")


@dataclass
class Audit:
    needle: str
    inflight: dict = field(default_factory=dict)
    ok: set = field(default_factory=set)
    sources: set = field(default_factory=set)
    findings: list = field(default_factory=list)

    def on_assistant(self, m):
        for c in m.get("tool_calls") or ():
            name, args = c["function"]["name"], json.loads(c["function"]["arguments"] or "{}")
            sig = json.dumps([name, args], sort_keys=True)
            if sig in self.ok:
                self.findings.append("repeat " + sig)
            self.inflight[c["id"]] = name, args, sig

    def on_tool(self, m):
        name, args, sig = self.inflight[m["tool_call_id"]]
        if m["content"].startswith("ERROR:"):
            return
        self.ok.add(sig)
        for line in m["content"].splitlines():
            if name == "grep" and line.count(":") >= 2:
                path, _, text = line.split(":", 2)
            elif name == "read_file":
                path, text = args["path"], line.partition(":")[2]
            else:
                continue
            if self.needle in text:
                self.sources.add(next(p for p in path.split("/") if p not in ("", ".")))


def evaluate(trajectory):
    audit = Audit(trajectory["expected"])
    for m in trajectory["messages"]:
        getattr(audit, "on_" + m["role"], lambda _: None)(m)
    if not audit.sources - {"doc", "testing"}:
        audit.findings.append("unsupported")
    if canon(trajectory["answer"]) != canon(trajectory["expected"]):
        audit.findings.append("wrong answer")
    for metric in ("steps", "tokens"):
        if trajectory["usage"][metric] > trajectory["budget"][f"max_{metric}"]:
            audit.findings.append("over on " + metric)
    print(audit.findings)
    return not audit.findings
