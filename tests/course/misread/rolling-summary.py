"""The agent never sees a result: each one goes, in a user message, into a running summary."""

from harness import llm, tools

AGENT = "Follow the trail of records, going on from the summary. Then reply with only the value."
UPDATE = "Update the summary. Keep word for word the next record's path, and any line with the value."


def ask(system, user, **options):
    return llm.chat([{"role": "system", "content": system}, {"role": "user", "content": user}], **options)


def run(task):
    summary = ""
    while True:
        resp = ask(AGENT, task.question + (summary and f"\n\nSummary:\n{summary}"), tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        output = "\n\n".join(tools.call(call.name, call.args) for call in resp.tool_calls)
        summary = ask(UPDATE, f"Question: {task.question}\n\nSummary:\n{summary}\n\nNew:\n{output}").content
