# ---
# fails: wrong_answer
# memory: 200
# tasks:
#   - notes: "The door code is `4471`."
#     question: "What is the door code?"
#     expected: "4471"
# ---
from harness import Task, llm

notes = ""


def run(task: Task) -> str:
    global notes
    if task.session == 1:
        notes = task.question
        print("Session 1 keeps:", repr(notes))
        return "Noted."
    print("Session 2 has:", repr(notes))
    messages = [
        {"role": "system", "content": "Reply with only the value."},
        {"role": "user", "content": f"{notes}\n\n{task.question}"},
    ]
    return llm.chat(messages).content or ""
