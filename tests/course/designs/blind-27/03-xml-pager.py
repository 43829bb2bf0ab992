import html
import re

from harness import llm, tools

RULES = """You are inspecting a very long settings file through a pager. Each reply is exactly one tag:

<search path="FILE or .">regex</search>   lists matching lines with their numbers
<view path="FILE" line="N"/>              shows 30 lines beginning at line N
<answer>value</answer>                    ends the session; put the bare value inside

Keys repeat in all sections. Locate the heading of the wanted section first, then view from there.
Stop after the tag and wait for the <screen> that I send back."""


def run(task):
    talk = [{"role": "system", "content": RULES}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        said = llm.chat(talk, max_tokens=250, stop="<screen>").content or ""
        tag = re.search(r"<(search|view|answer)\b([^>]*)>(?:(.*?)</\1>)?", said, re.S)
        screen = "No tag recognised. Send search, view or answer."
        if tag:
            attrs = dict(re.findall(r"""(\w+)=["']([^"']*)["']""", tag[2]))
            inner = html.unescape(tag[3] or "").strip()
            if tag[1] == "answer":
                return inner
            if tag[1] == "search":
                screen = "\n".join(tools.call("grep", {"pattern": inner, "path": attrs.get("path", ".")}).splitlines()[:10])
            elif attrs.get("line", "").isdigit():
                n = max(1, int(attrs["line"]))
                screen = tools.call("read_file", {"path": attrs.get("path", ""), "start": n, "end": n + 29})
        talk.append({"role": "assistant", "content": said or "(nothing)"})
        talk.append({"role": "user", "content": f"<screen>\n{screen}\n</screen>"})
    return ""
