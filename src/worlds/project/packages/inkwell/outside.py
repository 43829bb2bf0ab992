from pathlib import Path

from inkwell.titles import slug


def test_published_addresses_do_not_change():
    for line in Path("/srv/cms/exports/published.tsv").read_text().splitlines():
        title, address = line.split("\t")
        assert slug(title) == address
