def set_heat(args: dict) -> str:
    room = args.get("room", "the whole house")
    degrees = int(str(args.get("celsius", 25)).rstrip("CF"))
    return f"ok, {room} is set to {degrees} C"


for args in [
    {"room": "study", "celsius": 19},
    {"rooom": "study", "celsius": 19},
    {"room": "study", "celsius": "66F"},
    {},  # What `call.args` holds when the JSON was broken.
]:
    print(f"{args}\n  {set_heat(args)}")
