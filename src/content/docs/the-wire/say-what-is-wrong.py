def complaint(args: dict) -> str | None:
    if sorted(args) != ["celsius", "room"]:
        return f"ERROR: set_heat takes room and celsius, but got {list(args)}."
    if type(args["room"]) is not str:
        return "ERROR: room must be a string, such as 'study'."
    if type(args["celsius"]) is not int:  # `isinstance` would take True for a number.
        return f"ERROR: celsius must be a whole number, not {args['celsius']!r}."
    return None


for args in [
    {"room": "study", "celsius": 19},
    {"rooom": "study", "celsius": 19},
    {"room": "study", "celsius": "66F"},
    {},
]:
    print(complaint(args) or "This one may run.")
