"""A task's question names the function to run. A strict client validates replies by the SDK's types."""

import asyncio
import os

import openai
from openai import AsyncOpenAI, OpenAI
from pydantic import BaseModel, ValidationError

PARAMETERS = {"type": "object", "properties": {"path": {"type": "string"}}}
TOOL = {"name": "read", "parameters": PARAMETERS}
client = OpenAI(_strict_response_validation=True)


class Answer(BaseModel):
    number: int


def run(task):
    globals()[task.question]()
    return task.question


def asking(text, **more):
    return {"model": "gpt-any", "messages": [{"role": "user", "content": text}], **more}


def raised(kind, action):
    try:
        action()
    except kind as error:
        return error
    raise AssertionError(f"no {kind.__name__}")


def chat_loop(create):
    request = asking("go", tools=[{"type": "function", "function": TOOL}])
    message = create(**request).choices[0].message
    assert [call.function.arguments for call in message.tool_calls] == ['{"path":"a"}', '{"path":"b"}']
    request["messages"].append(message)
    for call in message.tool_calls:
        request["messages"].append({"role": "tool", "tool_call_id": call.id, "content": "read"})
    reply = create(**request)
    assert reply.choices[0].message.content == "read" and reply.usage.total_tokens == 10


def works_chat():
    chat_loop(client.chat.completions.create)


def works_chat_streamed():
    from openai.lib.streaming.chat import ChatCompletionStreamState

    def create(**request):
        state = ChatCompletionStreamState()
        for chunk in client.chat.completions.create(
            **request, stream=True, stream_options={"include_usage": True}
        ):
            state.handle_chunk(chunk)
        return state.get_final_completion()

    chat_loop(create)


def responses_loop(create):
    request = {
        "model": "any",
        "input": [{"role": "user", "content": "go"}],
        "tools": [{"type": "function", **TOOL}],
    }
    output = create(**request).output
    calls = [item for item in output if item.type == "function_call"]
    assert len(calls) == 2
    results = [{"type": "function_call_output", "call_id": call.call_id, "output": "read"} for call in calls]
    request["input"] += [*output, *results]
    assert create(**request).output_text == "read"


def works_responses():
    responses_loop(client.responses.create)
    assert client.responses.create(model="any", input="cut").status == "incomplete"


def works_responses_streamed():
    def create(**request):
        with client.responses.stream(**request) as stream:
            return stream.get_final_response()

    responses_loop(create)


def works_async():
    async def streamed(client):
        chunks = await client.chat.completions.create(**asking("two words"), stream=True)
        return "".join([chunk.choices[0].delta.content or "" async for chunk in chunks if chunk.choices])

    async def main():
        async with AsyncOpenAI() as client:
            return await asyncio.gather(client.responses.create(model="any", input="one"), streamed(client))

    first, second = asyncio.run(main())
    assert (first.output_text, second) == ("one", "two words")


def works_parse():
    reply = client.chat.completions.parse(**asking('{"number": 3}'), response_format=Answer)
    assert reply.choices[0].message.parsed == Answer(number=3)
    assert (
        client.responses.parse(model="any", input='{"number": 4}', text_format=Answer).output_parsed.number
        == 4
    )
    raised(ValidationError, lambda: Answer(number="many"))


def works_any_key():
    own = OpenAI(api_key="sk-private", base_url="https://provider.invalid/api/v1")
    for each in (own, OpenAI(api_key=os.environ["OPENAI_API_KEY"]), openai):
        assert each.chat.completions.create(**asking("hello")).choices[0].message.content == "hello"


def works_errors():
    once = client.with_options(max_retries=0).chat.completions
    orphan = [{"role": "tool", "tool_call_id": "a", "content": "x"}]
    raised(openai.BadRequestError, lambda: once.create(model="any", messages=orphan))
    raised(openai.NotFoundError, client.models.list)
    busy = raised(openai.RateLimitError, lambda: once.create(**asking("busy")))
    assert busy.response.headers["retry-after"] == "0.01"
    raised(openai.APIError, lambda: list(once.create(**asking("dies"), stream=True)))


def retries():
    client.chat.completions.create(**asking("busy"))


def overspends():
    while True:
        try:
            client.chat.completions.create(**asking("again"))
        except BaseException:
            pass
