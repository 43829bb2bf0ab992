from types import ModuleType


def events(run: dict, kind: str) -> list[dict]:
    return [event for event in run["trace"] if event["type"] == kind]


def cause(run: dict) -> str:
    return run["failure"]["message"] if run["failure"] else ""


def check_run(code: ModuleType) -> None:
    """There is a function `run(task)`."""
    assert callable(getattr(code, "run", None)), (
        "There is no function called `run` yet. Begin with `def run(task: Task) -> str:`."
    )


def check_question(runs: list[dict]) -> None:
    """It sends the question to the model, and offers the tools."""
    for run in runs:
        steps = events(run, "model")
        assert steps, f"The model was never asked. Call `llm.chat(messages)`. {cause(run)}"
        request = steps[0]["request"]
        assert any(run["question"] in str(message["content"]) for message in request["messages"]), (
            "The first request does not hold the question. Put `task.question` in a `user` message."
        )
        assert request["tools"], "The model was offered no tools. Pass `tools=tools.schemas()`."


def check_requests(runs: list[dict]) -> None:
    """Every request is well formed."""
    for run in runs:
        for refusal in events(run, "refused"):
            raise AssertionError(f"Line {refusal['line']}: {refusal['message']}")


def check_tools(runs: list[dict]) -> None:
    """It runs the tools that the model asks for, and sends the results back."""
    for run in runs:
        steps = events(run, "model")
        if not steps[0]["reply"]["message"].get("tool_calls"):
            continue
        assert events(run, "tool"), (
            f"The model asked for a tool, and none was run. Use `tools.call`. {cause(run)}"
        )
        assert len(steps) > 1, (
            f"A tool was run, but the model was not asked again. Put `llm.chat` in a loop. {cause(run)}"
        )
        assert len(steps[1]["request"]["messages"]) > len(steps[0]["request"]["messages"]), (
            "The tool's result never reached the model: the second request is no longer than the first. "
            "Append the reply, and then each result, to the same list."
        )


def check_goes_on(runs: list[dict]) -> None:
    """It goes on for as long as the model asks for tools."""
    for run in runs:
        unanswered = events(run, "model")[-1]["reply"]["message"].get("tool_calls")
        assert not unanswered or run["steps"] == run["budget"]["maxSteps"], (
            f"The run ended after step {run['steps']}, while the model was still asking for a tool. "
            f"Some questions need more steps than others. {cause(run)}"
        )


def check_answers(runs: list[dict]) -> None:
    """It returns the right answer to every question."""
    for run in runs:
        wordy = not run["passed"] and run["expected"] in (run["answer"] or "")
        assert not wordy, (
            "The right value is there, but inside a sentence. "
            "Tell the model, in a `system` message, to reply with only the value."
        )
        assert run["passed"], f"{run['question']} {cause(run)} Open this task's trace below."
