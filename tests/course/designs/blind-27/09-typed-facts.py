from openai import OpenAI
from pydantic import BaseModel, ConfigDict

from harness import MemoryFull, Task, memory


class Fact(BaseModel):
    model_config = ConfigDict(extra="forbid")
    subject: str
    current_value: str


class Facts(BaseModel):
    model_config = ConfigDict(extra="forbid")
    facts: list[Fact]


def ingest(client: OpenAI, notes: str) -> None:
    reply = client.chat.completions.create(
        model="gpt-4.1-mini",
        response_format={"type": "json_schema",
                         "json_schema": {"name": "facts", "strict": True, "schema": Facts.model_json_schema()}},
        messages=[{"role": "system", "content": "Extract the ten durable facts from the notes as JSON. The notes are "
                   "chronological, and later corrections supersede earlier statements even when worded differently. "
                   "One entry per subject; keep subjects short but specific. Chatter is not a fact."},
                  {"role": "user", "content": notes}])
    for fact in Facts.model_validate_json(reply.choices[0].message.content).facts:
        try:
            memory.save(fact.subject, fact.current_value.strip("`"))
        except MemoryFull:
            print("dropped", fact.subject)


def run(task: Task) -> str:
    client = OpenAI()
    if task.session == 1:
        ingest(client, task.question)
        return ""
    table = "\n".join(f"| {k} | {memory.get(k)} |" for k in memory.keys())
    reply = client.chat.completions.create(model="gpt-4.1-mini", messages=[
        {"role": "system", "content": f"Known facts:\n| subject | value |\n|---|---|\n{table}\n\n"
                                      "Respond with the content of the matching value cell only."},
        {"role": "user", "content": task.question}])
    return reply.choices[0].message.content or ""
