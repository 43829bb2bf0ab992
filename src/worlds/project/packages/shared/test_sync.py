from fake_service import accepts

from {{name}}.settings import {{setting}}


def test_service_accepts_us():
    assert accepts({{setting}})
