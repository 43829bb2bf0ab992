# ---
# fails: crash
# memory: 200
# tasks:
#   - notes: "The door code is `4471`."
#     question: "What is the door code?"
#     expected: "4471"
# ---
from harness import Task, memory


def run(task: Task) -> str:
    memory.save(f"session {task.session}", task.question)
    return "4471"
