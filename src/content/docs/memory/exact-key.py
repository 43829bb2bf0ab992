# ---
# memory: 200
# ---
from harness import memory

memory.save("wifi password", "maple")

print(memory.get("wifi password"))
print(memory.get("password for the wifi"))
print(memory.keys())
