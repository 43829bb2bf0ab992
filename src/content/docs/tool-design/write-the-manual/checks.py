import re
from types import ModuleType

from harness import llm

ITEM = {"type": "object", "properties": {"item": {"type": "string", "description": "The name of the item."}}}
LOOKUP = {"name": "lookup", "description": "Look up an item.", "parameters": ITEM}
COST = {"name": "get_price", "description": "Get what one item costs.", "parameters": ITEM}
# The practice model matches words where a real one reads meaning, so one of these is enough.
QUESTIONS = [
    "What is the weight of Hamlet?",
    "How much does Hamlet weigh?",
    "How heavy is Hamlet?",
    "What is the mass of Hamlet?",
]
ABOUT_WEIGHT = re.compile(r"weigh|heav|mass|gram", re.IGNORECASE)
SAYS_NOTHING = re.compile(r".{,2}|(arg|argument|param|parameter|data|input|value|string|str|text)_?\d*")


def first_call(question: str, *offered: dict) -> tuple[str, dict]:
    schemas = [{"type": "function", "function": tool} for tool in offered]
    calls = llm.chat([{"role": "user", "content": question}], tools=schemas).tool_calls
    return (calls[0].name, calls[0].args) if calls else ("no tool", {})


def check_picked(code: ModuleType) -> None:
    """The model picks your tool for a question about weight, and names the item."""
    calls = (first_call(question, LOOKUP, code.TOOL) for question in QUESTIONS)
    args = next((args for name, args in calls if name == code.TOOL["name"] != "lookup"), None)
    assert args is not None, (
        "The model picked `lookup`, not your tool. "
        "Use the word that a question would use, in the name and the description."
    )
    assert "Hamlet" in args.values(), (
        f"The model sent `{args}`. Say that the argument is the name of the item."
    )


def check_not_picked(code: ModuleType) -> None:
    """It does not pick your tool for a question about price."""
    name, _ = first_call("What is the price of Hamlet?", code.TOOL, COST)
    assert name != code.TOOL["name"], "The model also picked your tool for a price. Claim only what it does."


def check_words(code: ModuleType) -> None:
    """The name and the description each say what the tool does."""
    name, description = code.TOOL["name"], code.TOOL.get("description", "")
    assert ABOUT_WEIGHT.search(name), f"The name `{name}` does not say what the tool finds out. Name the job."
    assert ABOUT_WEIGHT.search(description) and len(description.split()) >= 3, (
        f"A stranger could not tell from `{description!r}` what the tool does. Say it in a sentence."
    )


def check_argument(code: ModuleType) -> None:
    """Its one argument is named, described and required."""
    parameters = code.TOOL["parameters"]
    assert parameters.get("type") == "object", 'Keep `"type": "object"` in `parameters`: providers need it.'
    assert len(parameters["properties"]) == 1, "The tool takes one argument, so list just that one."
    [(name, parameter)] = parameters["properties"].items()
    assert not SAYS_NOTHING.fullmatch(name.lower()), f"`{name}` could be anything. Name it for what it holds."
    assert parameter.get("type") == "string", f'`{name}` is text, so give it `"type": "string"`.'
    assert parameter.get("description", "").strip(), f"`{name}` has no description. Say what to put there."
    assert parameters.get("required") == [name], f"The tool needs `{name}`. List it, alone, under `required`."


def check_unit(code: ModuleType) -> None:
    """The model is told what the number means."""
    words = re.findall(r"[a-z]+(?:\.[a-z])?", f"{code.TOOL['name']} {code.TOOL['description']}".lower())
    assert {"g", "gram", "grams", "gramme", "grammes"} & set(words), (
        "The tool returns `850`. Is that grams or kilograms? Say so in the description."
    )
