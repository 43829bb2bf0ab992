from types import ModuleType

from checking import Conversation, Draw

CALL = {"id": "a", "type": "function", "function": {"name": "price", "arguments": '{"item": "tea"}'}}


def play(code: ModuleType, first_words: str | None, last_words: str) -> tuple[str, int]:
    """Gives the answer, and how many tools were run."""
    script = [
        {"role": "assistant", "content": first_words, "tool_calls": [CALL]},
        {"role": "assistant", "content": last_words},
    ]
    ran: list[str] = []

    def model(messages: list[dict]) -> dict:
        assert script, "The model gave its answer, but the loop called it again."
        return script.pop(0)

    def run_tool(name: str, args: dict) -> str:
        ran.append(name)
        return "3.00"

    return code.agent(model, run_tool, "What does tea cost?"), len(ran)


def check_script(code: ModuleType) -> None:
    """`SCRIPT` makes the original loop stop too soon."""
    assert code.SCRIPT and not code.SCRIPT[-1].get("tool_calls"), (
        "End `SCRIPT` with an answer: a reply that has `content` and asks for no tool."
    )
    assert all(reply.get("role") == "assistant" for reply in code.SCRIPT), (
        'Every reply in `SCRIPT` is the model\'s, so each needs `"role": "assistant"`.'
    )
    stop = next((reply for reply in code.SCRIPT if reply.get("content")), {})
    assert stop.get("tool_calls"), (
        "The original loop gets your script right, so the script does not show the bug. "
        "Which reply would make the loop return before it has run a tool that was asked for?"
    )


def check_fix(code: ModuleType) -> None:
    """`agent` runs every tool that is asked for."""
    answer, ran = play(code, "Let me look that up.", "3.00")
    assert ran == 1, (
        f"Your script shows the bug. Now fix it: `agent` returned `{answer!r}` and never ran the tool."
    )
    for words in ["One moment.", "It may be 2.50.", None]:
        answer, ran = play(code, words, "3.00")
        assert (answer, ran) == ("3.00", 1), (
            f"Given a tool call with the text `{words!r}`, `agent` returned `{answer!r}`. "
            "A reply that asks for a tool is not the answer, whatever its words."
        )


def check_any_run(code: ModuleType, draw: Draw) -> None:
    """In any run, the model still gets the whole conversation."""
    talk = Conversation(draw)
    talk.expect_whole(code.agent(talk.model, talk.run_tool, talk.question))
