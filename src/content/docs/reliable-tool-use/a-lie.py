# ---
# tools: 07/1
# ---
from harness import tools

result = tools.call("grep", {"pattern": "MAX_MARK_NAME_LENGTH"})
for line in result.splitlines():
    if line.startswith("src/"):
        print(line)
