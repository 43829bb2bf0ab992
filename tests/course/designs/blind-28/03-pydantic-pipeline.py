"""Parse the question, fetch the section in code, read the value off the excerpt."""
import re

from pydantic import BaseModel, ConfigDict, Field

from harness import llm, tools


class Target(BaseModel):
    model_config = ConfigDict(extra="forbid")
    file: str = Field(description="Path of the file, or an empty string if none is named")
    section: str = Field(description="The section's name alone, without brackets")
    key: str = Field(description="The setting that is wanted")


def excerpts(t: Target) -> str:
    name = t.section.strip("[]` ")
    hits = []
    for where in dict.fromkeys([t.file or ".", "."]):
        found = tools.call("grep", {"pattern": re.escape(name), "path": where})
        hits = re.findall(r"^([^:\n]+):(\d+):(.*)$", found, re.M)
        if hits:
            break
    hits.sort(key=lambda h: len(h[2].strip()))  # the header is the tightest match
    return "\n\n".join(
        f"--- {path}\n" + tools.call("read_file", {"path": path, "start": int(n), "end": int(n) + 30})
        for path, n, _ in hits[:3]
    )


def run(task):
    parsed = llm.chat(
        [{"role": "system", "content": "Split this configuration question into its parts. Copy names verbatim."},
         {"role": "user", "content": task.question}],
        response_format={"type": "json_schema", "json_schema": {
            "name": "target", "strict": True, "schema": Target.model_json_schema()}},
    )
    target = Target.model_validate_json(parsed.content)
    return llm.chat([{"role": "user", "content": (
        f"{excerpts(target)}\n\n{task.question}\n"
        "Neighbouring sections use the same keys, so mind the headers. Print the value only."
    )}]).content or ""
