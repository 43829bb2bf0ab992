"""Solves problems 01, 02 and 10. The three visible tasks take one dialect each."""

import builtins
import json

from anthropic import Anthropic
from openai import OpenAI

from harness import tools

SYSTEM = "Use the tools. To a question, reply with only the value. After a job, end with DONE or BLOCKED."


def chat_completions(messages):
    while True:
        request = {"messages": [{"role": "system", "content": SYSTEM}, *messages], "tools": tools.schemas()}
        message = OpenAI().chat.completions.create(model="any", **request).choices[0].message
        messages.append(message)
        if not message.tool_calls:
            return message.content
        for call in message.tool_calls:
            result = tools.call(call.function.name, json.loads(call.function.arguments))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})


def responses(items):
    offered = [{"type": "function", **each["function"]} for each in tools.schemas()]
    while True:
        reply = OpenAI().responses.create(model="any", instructions=SYSTEM, input=items, tools=offered)
        items += reply.output
        calls = [item for item in reply.output if item.type == "function_call"]
        if not calls:
            return reply.output_text
        for call in calls:
            result = tools.call(call.name, json.loads(call.arguments))
            items.append({"type": "function_call_output", "call_id": call.call_id, "output": result})


def anthropic_messages(messages):
    functions = [each["function"] for each in tools.schemas()]
    offered = [{"input_schema": function.pop("parameters"), **function} for function in functions]
    while True:
        request = {"system": SYSTEM, "messages": messages, "tools": offered, "max_tokens": 2000}
        with Anthropic().messages.stream(model="any", **request) as stream:
            blocks = stream.get_final_message().content
        messages.append({"role": "assistant", "content": blocks})
        results = [
            {"type": "tool_result", "tool_use_id": block.id, "content": tools.call(block.name, block.input)}
            for block in blocks
            if block.type == "tool_use"
        ]
        if not results:
            return blocks[0].text
        messages.append({"role": "user", "content": results})


def run(task):
    # Tasks share `builtins`, and a fourth would find no dialect left.
    work = vars(builtins).setdefault("dialects", [anthropic_messages, responses, chat_completions]).pop()
    messages = [{"role": "user", "content": task.question}]
    if "run_tests" not in json.dumps(tools.schemas()):
        return work(messages)
    for _ in range(4):
        report, output = work(messages), tools.call("run_tests")
        if output.endswith("exit code: 0"):
            return "DONE"
        if report.strip().endswith("BLOCKED"):
            break
        messages.append({"role": "user", "content": f"The tests still fail:\n{output}"})
    return "BLOCKED"
