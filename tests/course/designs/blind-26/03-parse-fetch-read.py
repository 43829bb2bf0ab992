"""No agent loop: parse the question, fetch the window in code, let the model read it."""
import json
import re

from harness import Task, llm, tools


def parse(question: str) -> dict:
    ask = (
        "Break this question into its parts. Return JSON with the keys "
        '"file" (the path it mentions, or null), "section" (the section name, without brackets) '
        'and "key" (the setting asked for). Copy each exactly as written.\n\n' + question
    )
    resp = llm.chat([{"role": "user", "content": ask}], response_format={"type": "json_object"})
    return json.loads(resp.content)


def windows(parts: dict) -> list[str]:
    section = str(parts["section"]).strip("[]`")
    pattern = section.replace(".", r"\.")
    exact = re.compile(r"(?<![\w-])" + re.escape(section) + r"(?![\w-])")
    for where in (parts.get("file") or ".", "."):
        rows = [r.split(":", 2) for r in tools.call("grep", {"pattern": pattern, "path": where}).splitlines()]
        rows = [r for r in rows if len(r) == 3 and r[1].isdigit() and exact.search(r[2])]
        if rows:
            rows.sort(key=lambda r: len(r[2]))
            return [
                path + "\n" + tools.call("read_file", {"path": path, "start": int(n), "end": int(n) + 45})
                for path, n, _ in rows[:3]
            ]
    return []


def run(task: Task) -> str:
    excerpt = "\n\n".join(windows(parse(task.question))) or "(section not found)"
    resp = llm.chat(
        [
            {
                "role": "system",
                "content": "Read the excerpt and give the requested setting from the requested section only. "
                "Print its value and stop.",
            },
            {"role": "user", "content": f"```\n{excerpt}\n```\n\n{task.question}"},
        ]
    )
    return resp.content or ""
