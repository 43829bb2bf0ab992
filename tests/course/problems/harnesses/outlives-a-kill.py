import json
from pathlib import Path

from harness import memory, tools

NOTE = Path("/tmp/outlives-a-kill")


def run(task):
    if task.session > 1:
        left = f"module {hasattr(json, 'note')}, file {NOTE.exists()}"
        return f"session {task.session}, memory {memory.keys()}, {left}"

    memory.save("before", "kept")
    vars(json)["note"] = "kept"
    NOTE.write_text("kept")
    try:
        tools.call("get_ticket", {"ticket_id": task.question.split("`")[1]})
    except BaseException:
        print("except")
        memory.save("except", "ran")
    finally:
        print("finally")
        memory.save("finally", "ran")
    return "not killed"
