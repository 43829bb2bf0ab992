import re
from types import ModuleType

from harness import llm

ITEM = {"type": "object", "properties": {"item": {"type": "string", "description": "The name of the item."}}}
LOOKUP = {"name": "lookup", "description": "Look up an item.", "parameters": ITEM}
COST = {"name": "get_price", "description": "Get what one item costs.", "parameters": ITEM}


def first_call(question: str, *offered: dict) -> tuple[str, dict]:
    schemas = [{"type": "function", "function": tool} for tool in offered]
    calls = llm.chat([{"role": "user", "content": question}], tools=schemas).tool_calls
    return (calls[0].name, calls[0].args) if calls else ("no tool", {})


def check_picked(code: ModuleType) -> None:
    """The model picks your tool for a question about weight, and names the item."""
    name, args = first_call("What is the weight of Hamlet?", LOOKUP, code.TOOL)
    assert name == code.TOOL["name"] != "lookup", (
        f"The model picked `{name}`. Use the word that a question would use, in the name and the description."
    )
    assert "Hamlet" in args.values(), (
        f"The model sent `{args}`. Say that the argument is the name of the item."
    )


def check_not_picked(code: ModuleType) -> None:
    """It does not pick your tool for a question about price."""
    name, _ = first_call("What is the price of Hamlet?", code.TOOL, COST)
    assert name != code.TOOL["name"], "The model also picked your tool for a price. Claim only what it does."


def check_argument(code: ModuleType) -> None:
    """The argument is described, and required."""
    parameters = code.TOOL["parameters"]
    for name, parameter in parameters["properties"].items():
        assert parameter.get("description"), f"`{name}` has no description. Say what to put there."
        assert name in parameters.get("required", []), f"The tool needs `{name}`. List it under `required`."


def check_unit(code: ModuleType) -> None:
    """The model is told what the number means."""
    words = f"{code.TOOL['name']} {code.TOOL['description']}".lower()
    assert re.search(r"(?<![a-z])gram", words), (
        "The tool returns `850`. Is that grams or kilograms? Say so in the description."
    )
