PRICES = {"tea": "3.00", "coffee": "3.50"}


def run_tool(name: str, args: dict) -> str:
    return PRICES[args["item"]]


def run_safely(name: str, args: dict) -> str:
    try:
        return run_tool(name, args)
    except Exception as error:
        return f"ERROR: {name} failed with {type(error).__name__}: {error}"


for item in ["tea", "cofee", "coffee"]:
    print(run_safely("price", {"item": item}))
