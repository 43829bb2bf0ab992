lines = [f"INFO row {number} loaded" for number in range(3000)]
lines[1700] = "WARNING row 1700 has the unknown currency XTS"
lines += ["DEBUG rows=" + str(list(range(20_000))), "1 failed, 11 passed"]

for name, kept in [
    ("Everything", lines),
    ("The first 20 lines", lines[:20]),
    ("The last 20 lines", lines[-20:]),
    ("Both ends", lines[:20] + lines[-20:]),
]:
    text = "\n".join(kept)
    cause = "holds the cause" if "XTS" in text else "no cause"
    print(f"{name}: {len(text):,} characters, {cause}")
