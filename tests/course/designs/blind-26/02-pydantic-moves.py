from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from harness import Task, llm, tools


class Move(BaseModel):
    model_config = ConfigDict(extra="forbid")

    reason: str = Field(description="One short sentence.")
    kind: Literal["grep", "read_file", "list_dir", "answer"]
    argument: str = Field(description="A regex for grep, a path for read_file or list_dir, the bare value for answer.")


FORMAT = {"type": "json_schema", "json_schema": {"name": "move", "strict": True, "schema": Move.model_json_schema()}}

RULES = (
    "We explore a repository one move at a time. Each reply of yours is a JSON object with reason, kind and "
    "argument. kind=grep searches every file for the regex in argument; kind=read_file shows the file at that path; "
    "kind=list_dir lists that folder; kind=answer finishes, with the bare value as the argument. "
    "A pointer to another file is not yet the answer: follow it."
)


def run(task: Task) -> str:
    dialogue = [{"role": "system", "content": RULES}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        raw = llm.chat(dialogue, response_format=FORMAT).content or "{}"
        dialogue.append({"role": "assistant", "content": raw})
        try:
            move = Move.model_validate_json(raw)
        except ValidationError as problem:
            dialogue.append({"role": "user", "content": f"That move did not validate: {problem}"})
            continue
        if move.kind == "answer":
            return move.argument
        field = "pattern" if move.kind == "grep" else "path"
        outcome = tools.call(move.kind, {field: move.argument})
        dialogue.append({"role": "user", "content": f"Outcome of {move.kind}:\n{outcome}"})
    return ""
