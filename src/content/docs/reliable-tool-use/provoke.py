# ---
# tools: 07/1
# ---
from harness import tools

for start in range(1, 41):
    args = {"path": "src/_pytest/main.py", "start": start, "end": start + 2}
    result = tools.call("read_file", args)
    if result.startswith("ERROR:") or result.endswith("[result cut short]"):
        print(f"Lines {start} to {start + 2}: {result!r}")
