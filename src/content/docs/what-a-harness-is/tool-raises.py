# ---
# fails: crash
# ---
PRICES = {"tea": "3.00", "coffee": "3.50"}


def run_tool(name: str, args: dict) -> str:
    return PRICES[args["item"]]


# Three calls that a model might make. It has misspelt the second.
for item in ["tea", "cofee", "coffee"]:
    print(run_tool("price", {"item": item}))
