from harness import tools

print(tools.call("list_dir", {"path": "scripts"}), end="\n\n")
print(tools.call("grep", {"pattern": "MAX_SHARD_COUNT ="}), end="\n\n")
print(tools.call("read_file", {"path": "tox.ini", "start": 1, "end": 3}))
