import os

from markbook.marks import grade


def test_pass_mark_of_the_exam_board():
    assert grade(int(os.environ["EXAM_BOARD_PASS_MARK"])) != "F"
