from harness import memory


def key_for(subject: str) -> str:
    words = subject.lower().split()
    if words and words[0] in ["the", "our", "my"]:
        words = words[1:]
    return " ".join(words)


memory.save(key_for("door code"), "4471")
memory.save(key_for("The Door  Code"), "9020")
for key in memory.keys():
    print(repr(key), memory.get(key))
