from vernier.versions import bumped, newest, parts


def test_missing_patch_is_zero():
    assert parts("2.1") == (2, 1, 0)


def test_major_alone():
    assert parts("v3") == (3, 0, 0)


def test_ten_is_newer_than_nine():
    assert newest(["1.9.0", "1.10.0"]) == "1.10.0"


def test_longer_is_not_newer():
    assert newest(["1.10.0", "2.0.0"]) == "2.0.0"


def test_tag_is_compared_by_its_number():
    assert newest(["v1.2.0", "1.3.0"]) == "1.3.0"


def test_minor_bump_resets_patch():
    assert bumped("1.4.2", 1) == "1.5.0"


def test_major_bump_resets_both():
    assert bumped("1.4.2", 0) == "2.0.0"
