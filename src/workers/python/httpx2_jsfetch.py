"""Both SDKs send through `httpx2`, which under Pyodide takes its transports from a module of this name.

These carry the path and the body to the engine. The host and the headers, with any key, stay behind.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator

from httpx2._models import Request, Response  # pyright: ignore[reportMissingImports]
from httpx2._transports.base import AsyncBaseTransport, BaseTransport  # pyright: ignore[reportMissingImports]
from httpx2._types import AsyncByteStream, SyncByteStream  # pyright: ignore[reportMissingImports]

from sandbox.engine import ask
from sandbox.streams import counted

_END = "data: [DONE]"


class _Events(SyncByteStream, AsyncByteStream):
    """One event at a time, so that `user.show` can tell how many had been read."""

    def __init__(self, body: str) -> None:
        self._events = [event for event in body.split("\n\n") if event]

    def __iter__(self) -> Iterator[bytes]:
        yield from (f"{event}\n\n".encode() for event in counted([it for it in self._events if it != _END]))
        if _END in self._events:
            yield f"{_END}\n\n".encode()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for event in self:
            yield event


def _answer(request: Request, content: bytes) -> Response:
    is_json = "json" in request.headers.get("content-type", "") and content
    try:
        answer = ask("llm.http", {"path": request.url.path, "body": json.loads(content) if is_json else {}})
    except ValueError as error:
        # Raised, it would pass for a lost connection, and be tried again.
        return Response(400, json={"error": {"type": "invalid_request_error", "message": str(error)}})
    if answer["headers"]["content-type"] == "text/event-stream":
        return Response(answer["status"], headers=answer["headers"], stream=_Events(answer["body"]))
    return Response(answer["status"], headers=answer["headers"], content=answer["body"].encode())


class JavascriptFetchTransport(BaseTransport):
    def __init__(self, *_args: object, **_options: object) -> None:
        pass

    def handle_request(self, request: Request) -> Response:
        return _answer(request, request.read())


class AsyncJavascriptFetchTransport(AsyncBaseTransport):
    def __init__(self, *_args: object, **_options: object) -> None:
        pass

    async def handle_async_request(self, request: Request) -> Response:
        # Other tasks get their turn here, as they would while a request travels.
        await asyncio.sleep(0)
        return _answer(request, await request.aread())
