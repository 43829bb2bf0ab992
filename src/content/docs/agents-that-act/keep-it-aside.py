lines = [f"INFO row {number} loaded" for number in range(3000)]
lines[1700] = "WARNING row 1700 has the unknown currency XTS"
lines += ["DEBUG rows=" + str(list(range(20_000))), "1 failed, 11 passed"]


def search_log(word: str) -> str:
    found = [line for line in lines if word in line]
    shown = [line if len(line) <= 50 else line[:50] + "[cut]" for line in found[:3]]
    return "\n".join([*shown, f"[{len(shown)} of {len(found)} matches]"])


# What the model is sent in place of the log:
print(f"{lines[-1]}\n[{len(lines):,} lines in all. Use search_log to read them.]")

# What it might ask for next:
for word in ["DEBUG", "currency"]:
    print(f"\nsearch_log({word!r})\n{search_log(word)}")
