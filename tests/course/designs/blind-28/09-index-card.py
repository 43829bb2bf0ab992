from openai import OpenAI

from harness import memory

ROOM = 890


def complete(thread):
    return (OpenAI().chat.completions.create(model="gpt-4.1-mini", messages=thread)
            .choices[0].message.content or "").strip()


def write_card(notes):
    thread = [{"role": "user", "content": (
        "Summarise the notes below onto an index card of under 700 characters. One line per lasting fact, "
        "`subject: value`, all ten of them, with values copied exactly. Apply every correction, so that "
        "just the latest value survives. No chatter, no heading.\n\n" + notes)}]
    card = complete(thread)
    for _ in range(2):
        if len(card) <= ROOM:
            break
        thread += [{"role": "assistant", "content": card},
                   {"role": "user", "content": f"That is {len(card)} characters. Shorten the subjects; lose no fact."}]
        card = complete(thread)
    memory.save("card", card[:ROOM])


def run(task):
    if task.session == 1:
        write_card(task.question)
        return "noted"
    return complete([{"role": "user", "content": (
        f"My index card says:\n{memory.get('card')}\n\n{task.question} (Value only, please.)")}])
