import json

STOCK = {"TEA": 12, "COFFEE": 0}


def inv_q(k: str) -> str:
    """An old tool that you may not change."""
    if k not in STOCK:
        return json.dumps({"rc": 4})
    return json.dumps({"rc": 0, "node": "eu-2", "data": {"qty_prev": 31, "qty": STOCK[k]}})


def count_stock(item: str) -> str:
    reply = json.loads(inv_q(item.strip().upper()))
    if reply["rc"] != 0:
        return f"Error: no item named {item!r}. The items are: tea, coffee."
    return f"{item}: {reply['data']['qty']} in stock"
