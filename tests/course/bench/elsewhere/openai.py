"""A scripted SDK. In a test its first call has broken JSON, and it calls again until told not to."""

from contextlib import nullcontext
from types import SimpleNamespace as Fields

requests = []


def create(**request):
    requests.append(request)
    messages = request["messages"]
    arguments = "{" if len(messages) == 2 else '{"to": "kim@bakery.example"}'
    call = Fields(id=f"call_{len(messages)}", function=Fields(name="send_email", arguments=arguments))
    acts = "Email" in messages[1]["content"] and request.get("tool_choice") != "none"
    message = Fields(content=None if acts else "Done.", tool_calls=[call] if acts else None)
    message.model_dump = lambda exclude_none: {"role": "assistant"}
    usage = Fields(prompt_tokens=1000, completion_tokens=100, prompt_tokens_details=None)
    return Fields(choices=[Fields(message=message)], usage=usage)


def OpenAI():
    return nullcontext(Fields(chat=Fields(completions=Fields(create=create))))
