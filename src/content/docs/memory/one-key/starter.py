# ---
# says: "would sit beside the old value"
# memory: 200
# ---
from harness import memory


def key_for(subject: str) -> str:
    return subject


memory.save(key_for("door code"), "4471")
memory.save(key_for("The Door  Code"), "9020")
for key in memory.keys():
    print(repr(key), memory.get(key))
