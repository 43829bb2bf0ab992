from pydantic import BaseModel, Field, ValidationError

from harness import llm, tools


class FindLines(BaseModel):
    """Search for a regular expression. Gives path:line:text for the first matches."""
    regex: str
    where: str = "."

    def go(self):
        return tools.call("grep", {"pattern": self.regex, "path": self.where})[:900]


class ReadWindow(BaseModel):
    """Read part of a file, beginning at a line number."""
    file: str
    offset: int = Field(ge=1, description="First line to read")
    limit: int = Field(25, ge=1, le=50, description="How many lines")

    def go(self):
        return tools.call("read_file", {"path": self.file, "start": self.offset, "end": self.offset + self.limit - 1})


REGISTRY = {"find_lines": FindLines, "read_window": ReadWindow}
SPECS = [{"type": "function", "function": {"name": n, "description": m.__doc__, "parameters": m.model_json_schema()}}
         for n, m in REGISTRY.items()]


def run(task):
    thread = [{"role": "user", "content": (
        f"{task.question}\n\nTokens are scarce. Find where that section starts, read one small window there, "
        "and then tell me the value on its own, not in a sentence.")}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(thread, tools=SPECS, temperature=0)
        if not reply.tool_calls:
            return reply.content or ""
        thread.append(reply.message)
        for call in reply.tool_calls:
            try:
                output = REGISTRY[call.name].model_validate(call.args).go()
            except (KeyError, ValidationError) as problem:
                output = f"Invalid call: {str(problem)[:200]}"
            thread.append({"role": "tool", "tool_call_id": call.id, "content": output})
    return ""
