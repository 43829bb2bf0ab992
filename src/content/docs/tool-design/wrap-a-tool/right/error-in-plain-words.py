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
        return f"Unknown item {item}. Choose from {list(STOCK)}."
    return str(reply["data"]["qty"])
