from pathlib import Path

from tillroll.prices import parse_price


def test_every_supplier_price_parses():
    for line in Path("/mnt/finance/supplier-prices.txt").read_text().splitlines():
        assert parse_price(line) > 0
