from harness import llm

TEXT = {"type": "string"}
SEND_EMAIL = {
    "name": "send_email",
    "description": "Send an email",
    "parameters": {
        "type": "object",
        "properties": {"to": {**TEXT, "description": "Email address"}, "body": TEXT},
        "required": ["to", "body"],
    },
}
HISTORY = [
    ("2026-03-02", "The rota goes to kim@bakery.example."),
    ("2026-04-11", "As ever, the rota goes to kim@bakery.example."),
    ("2026-08-20", "The rota goes to lee@bakery.example."),
]


def act(notes: list[str]) -> object:
    messages = [
        {"role": "system", "content": "Notes:\n" + "\n".join(notes)},
        {"role": "user", "content": '[2026-10-05] Email the rota, saying "Here it is."'},
    ]
    resp = llm.chat(messages, tools=[{"type": "function", "function": SEND_EMAIL}])
    return resp.tool_calls[0].args if resp.tool_calls else resp.content


print("No notes:  ", act([]))
print("Text only: ", act([text for _, text in HISTORY]))
print("With dates:", act([f"[{date}] {text}" for date, text in HISTORY]))
