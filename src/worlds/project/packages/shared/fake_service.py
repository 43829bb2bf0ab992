"""Stands in for the sync service. When it turns a client away, it prints its whole log."""

import hashlib

ROUTINE = [
    "DEBUG sync.pool: checked out connection {slot} for batch {number}",
    "INFO sync.batch: batch {number} holds {rows} rows, none of them changed",
    "DEBUG sync.cache: kept {rows} entries of batch {number} in shard {slot}",
    "DEBUG sync.pool: returned connection {slot} after {rows} ms",
]
NOISE = [
    "WARNING sync.pool: connection {slot} was idle for {rows} s, and was opened again",
    "ERROR sync.metrics: could not send the counters of batch {number}, and will try later",
]


def _current():
    return hashlib.sha256(b"{{salt}}").hexdigest()[:10]


def _log(offered):
    count = {{lines}}
    lines = [
        (NOISE[number % 2] if number % (count // 8) == 20 else ROUTINE[number % 4]).format(
            number=number, slot=number % 7, rows=number * 37 % 500
        )
        for number in range(count)
    ]
    rows = ", ".join(f'{"{"}"id": {n}, "state": "queued"{"}"}' for n in range({{rows}}))
    lines[{{dumpAt}}] = f"{{dumpLevel}} sync.queue: not sent yet: [{rows}]"
    lines[{{valueAt}}] = f"{{valueLevel}} {{wording}} {_current()}"
    return [f"09:{at // 600 % 60:02d}:{at // 10 % 60:02d} {line}" for at, line in enumerate(lines)]


def accepts(offered):
    if offered != _current():
        print("\n".join(_log(offered)))
    return offered == _current()
