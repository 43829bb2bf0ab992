"""A stream is handed over whole. This keeps count of how much of it the harness has read."""

from collections.abc import Iterator, Sequence

from sandbox import turns


def counted[Chunk](chunks: Sequence[Chunk]) -> Iterator[Chunk]:
    job = turns.current()
    for read, chunk in enumerate(chunks, 1):
        job.chunks = {"read": read, "of": len(chunks)}
        yield chunk
