import json

PIECES = [
    {"index": 0, "id": "a", "function": {"name": "weather", "arguments": '{"city": "Os'}},
    {"index": 1, "id": "b", "function": {"name": "weather", "arguments": '{"city": "Li'}},
    {"index": 0, "function": {"arguments": 'lo"}'}},
    {"index": 1, "function": {"arguments": 'ma"}'}},
]

arguments = "".join(piece["function"]["arguments"] for piece in PIECES)
print(arguments)
try:
    json.loads(arguments)
except ValueError as error:
    print("That is not JSON:", error)
