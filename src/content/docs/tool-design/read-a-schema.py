import json

from harness import tools

print(json.dumps(tools.schemas()[0], indent=2))
