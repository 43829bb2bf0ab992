from harness import llm
from harness.adapter import Interaction


def my_agent(text: str) -> str:
    """Yours. It knows nothing of any benchmark."""
    return llm.chat([{"role": "user", "content": text}]).content or ""


class Adapter:
    """The plug. It has the shape that the benchmark asks for."""

    def run_agent(self, request: Interaction) -> str:
        return my_agent(request.dated_message)


# Theirs: the loop over the data.
history = [
    ("2026-03-02T09:15:00+00:00", "The rota goes to kim@bakery.example."),
    ("2026-03-04T17:40:00+00:00", "It has rained all day."),
]
for number, (time, message) in enumerate(history, start=1):
    request = Interaction("morgan", "ingestion", f"{number:06}", message, time)
    print(request.dated_message)
    print("  ->", Adapter().run_agent(request))
