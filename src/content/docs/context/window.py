# ---
# tools: 03/1
# ---
from harness import tools

PATH = "deploy/profiles.ini"
whole = tools.call("read_file", {"path": PATH})
print("The whole file:", len(whole.splitlines()), "lines,", len(whole), "characters")

hit = tools.call("grep", {"pattern": "pearl-plover", "path": PATH})
print("The search:", hit)

line = int(hit.split(":")[1])
print(tools.call("read_file", {"path": PATH, "start": line, "end": line + 4}))
