from harness import llm

RUBRIC = (
    "You judge a shop's replies. A good reply apologises and promises no refund. "
    "Give your reason, then PASS or FAIL alone on the last line."
)


def judge(reply: str) -> bool | None:
    messages = [{"role": "system", "content": RUBRIC}, {"role": "user", "content": reply}]
    text = llm.chat(messages).content or ""
    print("The judge says:", text)
    last_line = text.strip().split("\n")[-1]
    return {"PASS": True, "FAIL": False}.get(last_line)


print("Verdict:", judge("Sorry about that. We will send your money back today."))
