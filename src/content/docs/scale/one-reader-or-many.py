from harness import llm

QUESTION = "Which of these contracts has a late fee?"
CONTRACTS = ["The tenant shall keep the garden tidy. " * 250] * 12
REPORT = "Contract 7 has no late fee."  # A scripted stand-in for a helper's reply.


def size(*texts: str) -> int:
    return llm.count_tokens([{"role": "user", "content": text} for text in texts])


print(f"One reader, by the last file: {size(QUESTION, *CONTRACTS):,} tokens")
print(f"Each of 12 helpers: {size(QUESTION, CONTRACTS[0]):,} tokens")
print(f"The main agent, with 12 reports: {size(QUESTION, *[REPORT] * 12):,} tokens")
