import ast
import re
from harness import llm, tools

PROMPT = """Reply with exactly one Python call, with a string literal as its argument:
lookup("NAME")    # every line of production code or config that contains this text
finish("value")   # your answer: the bare value"""


def lookup(text):
    raw = tools.call("grep", {"pattern": re.sub(r"([.^$*+?()\[\]{}|\\])", r"\\\1", text)})
    kept = [line for line in raw.splitlines() if line.split("/")[0] not in {"doc", "testing"}]
    return "\n".join(kept) or "nothing in production code"


def run(task):
    chat = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(8):
        said = llm.chat(chat).content or "(empty)"
        m = re.search(r"\b(lookup|finish)\((.*)\)", said)
        try:
            verb, arg = m[1], str(ast.literal_eval(m[2]))
        except (TypeError, ValueError, SyntaxError):
            out = "SyntaxError: write one call"
        else:
            if verb == "finish":
                return arg
            out = lookup(arg)
        chat += [{"role": "assistant", "content": said}, {"role": "user", "content": f">>> output\n{out}"}]
    return ""
