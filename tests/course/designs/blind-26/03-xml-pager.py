import html
import re

from harness import Task, llm, tools

PROTOCOL = """You are operating a pager over a repository. Send exactly one tag per message:

<find path="FILE_OR_DOT">regex</find>    lists matching lines with their line numbers
<page path="FILE" from="120"/>           shows 30 lines, beginning at that line
<value>...</value>                       your final answer, just the value

Keys repeat in every section, so find the section heading and page from there."""

TAG = re.compile(r"<(find|page|value)\b([^>]*?)(?:/>|>(.*?)</\1>)", re.S)


class Pager:
    def find(self, attrs: dict, body: str) -> str:
        rows = tools.call("grep", {"pattern": body, "path": attrs.get("path", ".")}).splitlines()
        more = "\n(further matches omitted)" if len(rows) > 10 else ""
        return "\n".join(rows[:10]) + more

    def page(self, attrs: dict, body: str) -> str:
        first = attrs.get("from", "1")
        first = max(1, int(first)) if first.isdigit() else 1
        return tools.call("read_file", {"path": attrs.get("path", ""), "start": first, "end": first + 29})


def run(task: Task) -> str:
    pager = Pager()
    session = [{"role": "system", "content": PROTOCOL}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text = llm.chat(session, max_tokens=300).content or ""
        tag = TAG.search(text)
        if tag is None:
            screen = "Unrecognised input. Send one <find>, <page> or <value> tag."
        else:
            body = html.unescape(tag[3] or "").strip()
            if tag[1] == "value":
                return body
            text = text[: tag.end()]
            screen = getattr(pager, tag[1])(dict(re.findall(r'(\w+)="([^"]*)"', tag[2])), body)
        session.append({"role": "assistant", "content": text or "(nothing)"})
        session.append({"role": "user", "content": f"<screen>\n{screen}\n</screen>"})
    return ""
