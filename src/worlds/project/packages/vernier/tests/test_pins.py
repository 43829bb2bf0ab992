from vernier.pins import canonical_name, pinned_lines, split_pin


def test_comment_after_a_pin():
    assert pinned_lines("left==1.0  # why\n") == ["left==1.0"]


def test_comment_on_its_own_line():
    assert pinned_lines("# tools\n\nleft==1.0\n") == ["left==1.0"]


def test_underscore_is_a_hyphen():
    assert canonical_name("Left_Pad") == "left-pad"


def test_dot_is_a_hyphen():
    assert canonical_name("left.pad") == "left-pad"


def test_run_of_separators():
    assert canonical_name("left__pad") == "left-pad"


def test_name_without_a_version():
    assert split_pin("left") == ("left", None)
