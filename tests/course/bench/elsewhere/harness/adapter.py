"""The only two names that an adapter finds in `harness` on DolphinBench."""

from types import SimpleNamespace


class Interaction(SimpleNamespace):
    @property
    def dated_message(self):
        return f"[{self.narrative_time}] {self.message}"


class InteractionRecord:
    def __init__(self, settings, messages, app_calls=None):
        self.settings, self.messages, self.app_calls = settings, messages, app_calls
