# ---
# memory: 120
# ---
from harness import MemoryFull, memory

NOTES = """What a morning, the bus was late again.
The door code is `4471`.
Somebody has left cake in the kitchen.
I might go for a walk at lunch.
The wifi password is `maple`."""

for number, line in enumerate(NOTES.splitlines()):
    try:
        memory.save(str(number), line)
        print("Saved:  ", line)
    except MemoryFull:
        print("No room:", line)
