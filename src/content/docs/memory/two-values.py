# ---
# memory: 200
# ---
from harness import llm, memory

memory.save("note 1", "The door code is `4471`.")
memory.save("note 2", "The door code is `9020`.")  # A week later.

notes = "\n".join(memory.get(key) or "" for key in memory.keys())
print(notes)
print(llm.chat([{"role": "user", "content": notes + "\n\nWhat is the door code?"}]).content)
