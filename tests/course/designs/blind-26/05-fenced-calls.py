import ast
import re

from harness import llm, tools

MANUAL = '''To inspect the repo, write a python code block holding one or more of these calls, with literal arguments only:

```python
grep("regex", ".")
read_file("some/path.py", 10, 40)
list_dir("src")
```

I will run the block and show you its output. Once you know the value the project uses, write no code block, just a
line of the form
RESULT: <value>'''

PARAMS = {"grep": ["pattern", "path"], "read_file": ["path", "start", "end"], "list_dir": ["path"]}
DECOY = re.compile(r"[./]*(doc|testing)(/|$)")


def interpret(source):
    printed = []
    try:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in PARAMS:
                name = node.func.id
                args = dict(zip(PARAMS[name], map(ast.literal_eval, node.args)))
                args.update({k.arg: ast.literal_eval(k.value) for k in node.keywords})
                if DECOY.match(str(args.get("path", ""))):
                    body = "(docs and tests are excluded)"
                else:
                    body = "\n".join(l for l in tools.call(name, args).splitlines() if not DECOY.match(l))
                printed.append(f">>> {ast.unparse(node)}\n{body[:6000] or '(no lines)'}")
    except (SyntaxError, ValueError) as e:
        printed.append(f"{type(e).__name__}: {e}")
    return "\n".join(printed) or "(the block made no known call)"


def run(task):
    log = [{"role": "system", "content": MANUAL}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text = llm.chat(log).content or ""
        block = re.search(r"```(?:python|py)?\n(.*?)```", text, re.S)
        if block and not block[1].lstrip().startswith("RESULT:"):
            log.append({"role": "assistant", "content": text[: block.end()]})
            log.append({"role": "user", "content": "Output:\n" + interpret(block[1])})
            continue
        done = re.search(r"RESULT:\s*(.+)", text)
        if done:
            return done[1].strip()
        log.append({"role": "assistant", "content": text or "..."})
        log.append({"role": "user", "content": "Send either a code block or a RESULT line."})
    return ""
