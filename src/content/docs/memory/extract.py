from harness import llm

NOTES = """What a morning, the bus was late again.
The door code is `4471`.
Somebody has left cake in the kitchen.
I might go for a walk at lunch.
The wifi password is `maple`."""

messages = [
    {"role": "system", "content": "Extract the lasting facts, one per line."},
    {"role": "user", "content": NOTES},
]
kept = llm.chat(messages).content or ""
print(kept)
print(len(NOTES), "characters became", len(kept))
