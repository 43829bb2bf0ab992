# ---
# tools: 05/1
# ---
from harness import tools

result = tools.call("grep", {"pattern": "MAX_MARK_NAME_LENGTH ="})
for line in result.splitlines():
    print("drop" if "test" in line else "KEEP", line)
