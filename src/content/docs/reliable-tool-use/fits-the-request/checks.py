from types import ModuleType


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
