import json
import math

from harness import Task, llm, memory

SLOT = "ledger"
BATCHES = 3

MERGE = """Ledger so far (JSON, subject -> current value):
{ledger}

New remarks, oldest first:
{remarks}

Return the whole updated ledger as one flat JSON object of strings. Add each new lasting fact under a short, clear
subject. When a remark corrects a fact, replace the value under its existing subject, however the remark is worded.
Leave out anything that is just chat."""


def absorb(notes: str) -> dict:
    remarks = [line for line in notes.splitlines() if "`" in line]  # values are always in backticks
    size = max(1, math.ceil(len(remarks) / BATCHES))
    ledger: dict = {}
    for at in range(0, len(remarks), size):
        prompt = MERGE.format(ledger=json.dumps(ledger), remarks="\n".join(remarks[at : at + size]))
        resp = llm.chat([{"role": "user", "content": prompt}], response_format={"type": "json_object"})
        ledger = json.loads(resp.content)
    return ledger


def run(task: Task) -> str:
    if task.session == 1:
        packed = json.dumps(absorb(task.question), separators=(",", ":"), ensure_ascii=False)
        memory.save(SLOT, packed[: 900 - len(SLOT)])
        return ""

    resp = llm.chat(
        [
            {"role": "system", "content": f"The team's ledger of current facts: {memory.get(SLOT)}"},
            {"role": "user", "content": f"{task.question}\n(Just the value from the ledger, please, in plain text.)"},
        ]
    )
    return resp.content or ""
