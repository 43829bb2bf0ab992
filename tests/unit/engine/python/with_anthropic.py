"""A task's question names the function to run. A strict client validates replies by the SDK's types."""

import asyncio

import anthropic
from anthropic import Anthropic, AsyncAnthropic, beta_tool

TOOL = {"name": "read", "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}}}
client = Anthropic(_strict_response_validation=True)


def run(task):
    globals()[task.question]()
    return task.question


def asking(text, **more):
    return {"model": "claude-any", "max_tokens": 500, "messages": [{"role": "user", "content": text}], **more}


def loop(create):
    request = asking("go", tools=[TOOL], system="Be brief.")
    reply = create(**request)
    calls = [block for block in reply.content if block.type == "tool_use"]
    assert reply.stop_reason == "tool_use" and [call.input for call in calls] == [
        {"path": "a"},
        {"path": "b"},
    ]
    results = [{"type": "tool_result", "tool_use_id": call.id, "content": "read"} for call in calls]
    request["messages"] += [
        {"role": "assistant", "content": reply.content},
        {"role": "user", "content": results},
    ]
    assert create(**request).content[0].text == "read"


def works_messages():
    loop(client.messages.create)
    assert client.messages.create(**asking("cut")).stop_reason == "max_tokens"
    assert client.messages.count_tokens(model="any", messages=asking("a")["messages"]).input_tokens > 0


def works_streamed():
    def create(**request):
        with client.messages.stream(**request) as stream:
            return stream.get_final_message()

    loop(create)


def works_async():
    async def main():
        async with AsyncAnthropic(api_key="sk-private").messages.stream(**asking("two words")) as stream:
            return "".join([text async for text in stream.text_stream])

    assert asyncio.run(main()) == "two words"


def works_tool_runner():
    @beta_tool
    def read(path: str) -> str:
        """Reads a file."""
        return path.upper()

    assert client.beta.messages.tool_runner(**asking("go"), tools=[read]).until_done().content[0].text == "B"


def works_errors():
    once = client.with_options(max_retries=0).messages
    for kind, request in [
        (anthropic.BadRequestError, {**asking(""), "messages": []}),
        (anthropic.RateLimitError, asking("busy")),
        (anthropic.APIStatusError, asking("dies", stream=True)),
    ]:
        try:
            list(once.create(**request))
        except kind:
            continue
        raise AssertionError(f"no {kind.__name__}")
