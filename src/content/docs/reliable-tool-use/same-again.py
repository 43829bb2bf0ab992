# ---
# tools: 07/1
# ---
from harness import tools

results = [tools.call("grep", {"pattern": "MAX_MARK_NAME_LENGTH"}) for _ in range(5)]
print("Calls:", len(results))
print("Different results:", len(set(results)))
