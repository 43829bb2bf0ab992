from harness import llm, tools

name = {"type": "string", "description": "The name of the constant."}
FIND_CONSTANT = {
    "name": "find_constant",
    "description": "Find the line of source code that gives a constant its value.",
    "parameters": {"type": "object", "properties": {"name": name}, "required": ["name"]},
}


def dispatch(name: str, args: dict) -> str:
    if name == "find_constant":
        return tools.call("grep", {"pattern": f"^{args.get('name')} =", "path": "src"})
    return f"ERROR: there is no tool named {name}. Use find_constant."


messages = [{"role": "user", "content": "What is the value of `HELP_WIDTH`?"}]
resp = llm.chat(messages, tools=[{"type": "function", "function": FIND_CONSTANT}])
for call in resp.tool_calls:
    print(call.name, call.args)
    print(dispatch(call.name, call.args))
