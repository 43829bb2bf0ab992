from types import ModuleType

from checking import Draw, same


def check_sound(code: ModuleType) -> None:
    """A sound result fits."""
    assert code.fits("4: a\n5: b\n6: c", 4, 6), "Lines 4, 5 and 6 came back as asked, but you refused them."
    assert code.fits("9: a: b\n10: ", 9, 10), (
        "A line may hold a colon, or be empty. You refused `9: a: b` or `10: `."
    )
    assert code.fits('4: print("ERROR: no file")', 4, 4), (
        'You refused `4: print("ERROR: no file")`, which is a sound line of the file.'
    )


def check_shape(code: ModuleType) -> None:
    """An error or a cut-off does not."""
    assert not code.fits("ERROR: the call timed out.", 4, 6), "You accepted `ERROR: the call timed out.`"
    assert not code.fits("4: a\n5: b\n[result cut short]", 4, 6), (
        "This result was cut short, and you accepted it. Its last line, `[result cut short]`, has no number."
    )


def check_request(code: ModuleType) -> None:
    """Nor does a result with other lines than were asked for."""
    for result in ["1: a\n2: b\n3: c", "4: a\n5: b", "4: a\n9: b\n6: c", "40: a\n50: b\n60: c", ""]:
        assert not code.fits(result, 4, 6), f"The call asked for lines 4 to 6, and you accepted `{result!r}`."


def check_any_result(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It works for any range, and whatever went wrong."""
    start = draw.number(1, 11)
    end = start + draw.number(0, 4)
    lines = [f"{number}: {draw.one_of('a', '', 'b: c', f'{end}: d')}" for number in range(start, end + 1)]
    place = draw.number(0, len(lines) - 1)
    before, line, after = lines[:place], lines[place], lines[place + 1 :]
    result = draw.one_of(
        lines,
        [*lines, f"{end + 1}: a"],
        [f"{start - 1}: a", *lines],
        [*before, line[:-1], "[result cut short]"],
        [*before, *after],
        [*before, line, line, *after],
        [*before, *after, line],
        [*before, f"1{line}", *after],
        [*before, line.replace(":", "0:", 1), *after],
    )
    same(code.fits, solution.fits, "\n".join(result), start, end, view=bool)
