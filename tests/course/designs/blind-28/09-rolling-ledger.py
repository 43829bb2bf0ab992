import re

from harness import llm, memory

UPDATE = """<ledger>
{ledger}
</ledger>
<new_remarks>
{batch}
</new_remarks>

Bring the ledger up to date. The remarks are newer than the ledger and in time order. Add new facts; when a
remark changes a fact, replace its value; keep every other row. Rows look like `short subject = value`.
Ignore anything that is not a lasting fact. Return the whole ledger inside <ledger> tags."""


def prompt(text):
    return llm.chat([{"role": "user", "content": text}], temperature=0).content or ""


def run(task):
    if task.session == 2:
        return prompt(f"<ledger>\n{memory.get('L')}\n</ledger>\n{task.question}\n"
                      "Copy out what stands to the right of the = on the matching row, and only that.")

    remarks = [line for line in task.question.splitlines() if "`" in line]
    size = max(12, -(-len(remarks) // 4))
    ledger = ""
    for i in range(0, len(remarks), size):
        reply = prompt(UPDATE.format(ledger=ledger, batch="\n".join(remarks[i:i + size])))
        blocks = re.findall(r"<ledger>(.*?)</ledger>", reply, re.S)
        ledger = (blocks[-1] if blocks else reply).strip()
    memory.save("L", ledger[:899])
    return ""
