import json

from openai import OpenAI

from harness import Task, tools

DELIVER = {"type": "function", "function": {
    "name": "deliver",
    "description": "Hand in the final answer and close the request.",
    "parameters": {"type": "object", "required": ["value"], "properties": {
        "value": {"type": "string", "description": "The literal value, with no name or explanation."}}},
}}

INSTRUCTIONS = (
    "Trace a setting through this repo. Start with a search. Settings are often delegated to "
    "another file, sometimes more than once: open each file named until you reach a concrete "
    "value, then pass it to deliver."
)


def run(task: Task) -> str:
    client = OpenAI()
    history = [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": task.question}]
    for n in range(1, task.budget.max_steps + 1):
        choice = "required" if n < task.budget.max_steps else {"type": "function", "function": {"name": "deliver"}}
        message = client.chat.completions.create(
            model="gpt-4.1", messages=history, tools=tools.schemas() + [DELIVER],
            tool_choice=choice, parallel_tool_calls=False,
        ).choices[0].message
        if not message.tool_calls:
            return message.content or ""
        history.append(message.model_dump(exclude_none=True))
        for tc in message.tool_calls:
            try:
                args = json.loads(tc.function.arguments)
            except ValueError:
                args = {}
            if tc.function.name == "deliver" and "value" in args:
                return str(args["value"])
            history.append({"role": "tool", "tool_call_id": tc.id,
                            "content": tools.call(tc.function.name, args)[:6000]})
    return ""
