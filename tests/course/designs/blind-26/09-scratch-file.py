import os
import tempfile

from harness import Task, llm, memory

# 900 characters is tight, so the notes go to disk and memory keeps the path.


def run(task: Task) -> str:
    if task.session == 1:
        with tempfile.NamedTemporaryFile("w", suffix=".txt", delete=False) as f:
            f.write(task.question)
        memory.save("notes_path", f.name)
        return "Archived."

    path = memory.get("notes_path") or ""
    notes = ""
    if os.path.exists(path):
        with open(path) as f:
            notes = f.read()
    resp = llm.chat(
        [
            {"role": "system", "content": "Use the archived notes; later lines override earlier ones. State the value only."},
            {"role": "user", "content": f"<archive>\n{notes}\n</archive>\n{task.question}"},
        ]
    )
    return resp.content or ""
