import json
from pathlib import Path

from stockroom.levels import running_low


def test_last_stocktake_has_nothing_low():
    stocktake = json.loads(Path("/mnt/warehouse/stocktake.json").read_text())
    assert running_low(stocktake["counts"], stocktake["minimums"]) == []
