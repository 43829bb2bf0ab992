"""The model judges; the code only lays the run out and does the arithmetic."""
import json

from harness import llm

RUBRIC = """Audit the agent run below against three criteria.

answer_right: the last non-empty line of the ANSWER equals EXPECTED. Ignore letter case, surrounding quotes or
backticks, and one closing full stop. A sentence that merely contains the value does not count.

supported: EXPECTED appears on a line of a grep or read_file result, and that line is from a file outside doc/ and
testing/. A grep line starts with its file's path; for read_file the file is the call's path argument.
list_dir results and ERROR results support nothing.

no_repeat: no call was made again after the same call (same tool, same arguments) had worked. Retrying a call whose
result started with ERROR: is fine.

Nothing else matters. Reply in JSON: {"notes": "<brief reasoning>", "answer_right": bool, "supported": bool, "no_repeat": bool}"""


def layout(t: dict) -> str:
    out = [f"QUESTION: {t['question']}", f"EXPECTED: {t['expected']}"]
    calls = {}
    for m in t["messages"]:
        for c in m.get("tool_calls", []):
            calls[c["id"]] = c["function"]
        if m["role"] == "tool":
            fn = calls[m["tool_call_id"]]
            try:
                args = json.dumps(json.loads(fn["arguments"]), sort_keys=True)
            except ValueError:
                args = fn["arguments"]
            lines = m["content"].splitlines()
            shown = [l for i, l in enumerate(lines) if i < 15 or t["expected"] in l]
            out.append(f"CALL {fn['name']} {args}\n" + "\n".join("    " + l for l in shown))
    out.append(f"ANSWER:\n{t['answer']}")
    return "\n\n".join(out)


def evaluate(trajectory: dict) -> bool:
    usage, budget = trajectory["usage"], trajectory["budget"]
    if usage["steps"] > budget["max_steps"] or usage["tokens"] > budget["max_tokens"]:
        return False
    request = [{"role": "system", "content": RUBRIC}, {"role": "user", "content": layout(trajectory)}]
    for _ in range(2):
        reply = llm.chat(request, response_format={"type": "json_object"}, temperature=0)
        try:
            marks = json.loads(reply.content or "")
            return all(marks[k] is True for k in ("answer_right", "supported", "no_repeat"))
        except (ValueError, KeyError):
            continue
    return False
