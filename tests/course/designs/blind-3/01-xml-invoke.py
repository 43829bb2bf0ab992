import re
from harness import llm, tools

RULES = """You inspect a repository. Each reply is exactly one of:
<search>regular expression</search>   searches every file
<open from="1" to="80">path</open>    shows those lines
<ls>folder</ls>
<result>the bare value</result>       ends the job
Do not XML-escape the contents. Wait for <output> before you go on. You have six replies."""


def run(task):
    chat = [{"role": "system", "content": RULES}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text = llm.chat(chat, stop="<output>").content or "(empty)"
        m = re.search(r"<(search|open|ls|result)([^>]*)>(.*?)</\1>", text, re.S)
        if not m:
            out = "No tag found. Use one of the four tags."
        else:
            tag, attrs, body = m[1], dict(re.findall(r'(\w+)="(\d+)"', m[2])), m[3].strip()
            if tag == "result":
                return body
            if tag == "search":
                out = tools.call("grep", {"pattern": body})
            elif tag == "ls":
                out = tools.call("list_dir", {"path": body or "."})
            else:
                start = int(attrs.get("from", 1))
                out = tools.call("read_file", {"path": body, "start": start, "end": int(attrs.get("to", start + 80))})
        chat += [{"role": "assistant", "content": text}, {"role": "user", "content": f"<output>\n{out}\n</output>"}]
    return ""
