"""Plays a drawn conversation to a loop that takes its model and its tools as parameters."""

import json
from copy import deepcopy
from typing import Any

from checking.draw import Draw

type Message = dict[str, Any]

# Stands for any text that starts as it does.
_ERROR = "ERROR: ..."


class Conversation:
    """A model that asks for tools a few times and then answers, and a shop whose tools it asks for."""

    def __init__(self, draw: Draw, items: tuple[str, ...] = ("tea", "jam")) -> None:
        """An item named `broken` makes its tool raise `TimeoutError`."""
        ids = iter(range(1, 100))

        def call() -> Message:
            name, item = draw.one_of("price", "stock"), draw.one_of(*items)
            function = {"name": name, "arguments": json.dumps({"item": item})}
            return {"id": f"call_{next(ids)}", "type": "function", "function": function}

        def asking() -> Message:
            content = draw.one_of(None, "One moment.", "")
            return {"role": "assistant", "content": content, "tool_calls": draw.some(call, 1, 3)}

        self.question = "Can I buy tea?"
        self.answer = draw.one_of("Yes.", "Let me say no.")
        self.replies = [*draw.some(asking, most=4), {"role": "assistant", "content": self.answer}]
        self.requests: list[list[Message]] = []

    def model(self, messages: list[Message]) -> Message:
        assert len(self.requests) < len(self.replies), (
            "The model gave its answer, but the loop called it again."
        )
        self.requests.append(deepcopy(messages))
        return deepcopy(self.replies[len(self.requests) - 1])

    def run_tool(self, name: str, args: dict[str, Any]) -> str:
        if args["item"] == "broken":
            raise TimeoutError("the shop did not answer")
        return f"the {name} of {args['item']}"

    def expect_whole(self, answer: object) -> None:
        """Fail unless the loop sent the whole conversation at each step, and returned the answer."""
        wanted: list[Message] = [{"role": "user", "content": self.question}]
        for step, reply in enumerate(self.replies, 1):
            assert len(self.requests) >= step, (
                f"The loop stopped before step {step}, and returned `{answer!r}`."
            )
            sent = [message for message in self.requests[step - 1] if message.get("role") != "system"]
            roles, wanted_roles = ([message.get("role") for message in some] for some in (sent, wanted))
            assert roles == wanted_roles, (
                f"At step {step} the model was sent the roles `{roles}`. It needs `{wanted_roles}`: "
                "the question, then each reply followed by its results."
            )
            for got, message in zip(sent, wanted, strict=True):
                failed = message.get("content") is _ERROR and str(got.get("content")).startswith("ERROR:")
                assert got == ({**message, "content": got["content"]} if failed else message), (
                    f"At step {step} the model was sent `{got}`. It should be `{message}`."
                )
            wanted += [reply, *map(self._result, reply.get("tool_calls", []))]
        assert answer == self.answer, (
            f"The model answered `{self.answer!r}`, but the loop returned `{answer!r}`."
        )

    def _result(self, call: Message) -> Message:
        try:
            content = self.run_tool(call["function"]["name"], json.loads(call["function"]["arguments"]))
        except TimeoutError:
            content = _ERROR
        return {"role": "tool", "tool_call_id": call["id"], "content": content}
