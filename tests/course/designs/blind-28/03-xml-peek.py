import html
import re

from harness import llm, tools

PROTOCOL = """You look up settings in files far too long to display. Send exactly one tag per message:

<locate path="FILE or .">plain text</locate> gives the line numbers that contain the text
<view path="FILE" from="N"/> shows 30 lines, beginning at line N
<answer>value</answer> finishes, with the bare value inside

Keys recur in every section, so locate the section's name and view from that line."""

TAG = re.compile(r"<(locate|view|answer)\b([^>]*?)(?:/>|>(.*?)</\1>)", re.S)


def run(task):
    dialog = [{"role": "system", "content": PROTOCOL}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text = llm.chat(dialog, max_tokens=400).content or ""
        m = TAG.search(text)
        if m is None:
            back = "Please send one of the three tags."
        else:
            text = text[:m.end()]
            attrs = dict(re.findall(r"""(\w+)=["']([^"']*)["']""", m[2]))
            body = html.unescape(m[3] or "").strip()
            path = attrs.get("path", ".")
            if m[1] == "answer":
                return body
            if m[1] == "locate":
                rows = tools.call("grep", {"pattern": re.escape(body), "path": path}).splitlines()
                back = "\n".join(rows[:10]) + ("\n...and more" if len(rows) > 10 else "")
            else:
                first = max(1, int(attrs["from"])) if attrs.get("from", "").isdigit() else 1
                back = tools.call("read_file", {"path": path, "start": first, "end": first + 29})
        dialog.append({"role": "assistant", "content": text or "..."})
        dialog.append({"role": "user", "content": f"<result>\n{back}\n</result>"})
    return ""
