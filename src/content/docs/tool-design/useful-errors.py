from harness import tools

print(tools.call("open_file", {"path": "tox.ini"}))
print(tools.call("read_file", {"file": "tox.ini"}))
print(tools.call("read_file", {"path": "tox.ini", "start": 500}))
print(tools.call("read_file", {"path": "src"}))
