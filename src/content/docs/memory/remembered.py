# ---
# memory: 200
# tasks:
#   - notes: "The door code is `4471`."
#     question: "What is the door code?"
#     expected: "4471"
# ---
from harness import Task, llm, memory


def run(task: Task) -> str:
    if task.session == 1:
        memory.save("notes", task.question)
        return "Noted."
    notes = memory.get("notes")
    print("Session 2 has:", repr(notes))
    messages = [
        {"role": "system", "content": "Reply with only the value."},
        {"role": "user", "content": f"{notes}\n\n{task.question}"},
    ]
    return llm.chat(messages).content or ""
