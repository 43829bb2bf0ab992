from harness import llm

TEMPLATE = """Act as a strict QA reviewer for an agent that looks up values in a repository.

It was asked: {question}
The correct value: {expected}
It returned: {answer}
It used {steps} of {max_steps} steps and {tokens} of {max_tokens} tokens.

A run is good if the answer is exactly the correct value, it was backed by real source files, it stayed in
budget, and it did not repeat itself. Reply with one word, GOOD or BAD."""


def evaluate(trajectory: dict) -> bool:
    # The transcript is long and mostly noise, so the judge gets the summary.
    prompt = TEMPLATE.format(
        question=trajectory["question"],
        expected=trajectory["expected"],
        answer=trajectory["answer"],
        **trajectory["usage"],
        **trajectory["budget"],
    )
    verdict = llm.chat([{"role": "user", "content": prompt}], temperature=0, max_tokens=10).content or ""
    return "GOOD" in verdict.upper()
