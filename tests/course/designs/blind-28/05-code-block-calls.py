"""The model writes calls in a Python fence. They are parsed, never executed."""
import ast
import re

from harness import llm, tools

PARAMS = {"grep": ["pattern", "path"], "read_file": ["path", "start", "end"],
          "list_dir": ["path"], "finish": ["value"]}
NOISE = ("doc/", "testing/")
INTRO = '''You drive a tiny console over a repository. Each message of yours is one fenced block with one call:

```python
grep("SOME_NAME", ".")
```

Functions: grep(pattern, path), read_file(path, start, end), list_dir(path), finish(value).
Arguments must be literals. Wait for the output. Once you have seen the definition, call finish with the
value as a string, spelled as in the file.'''


def parse(reply):
    fence = re.search(r"```(?:python|py)?\s*(.*?)```", reply, re.S)
    node = ast.parse((fence[1] if fence else reply).strip()).body[0].value
    args = dict(zip(PARAMS[node.func.id], map(ast.literal_eval, node.args)))
    args.update({k.arg: ast.literal_eval(k.value) for k in node.keywords})
    return node.func.id, args


def console(fn, args):
    if (str(args.get("path", ".")).lstrip("./") + "/").startswith(NOISE):
        return "Docs and tests are not mounted."
    kept = [l for l in tools.call(fn, args).splitlines() if not l.startswith(NOISE)]
    return "\n".join(kept[:100]) or "(no output)"


def run(task):
    session = [{"role": "system", "content": INTRO}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(session).content or "(empty)"
        try:
            fn, args = parse(reply)
        except (SyntaxError, ValueError, KeyError, AttributeError, IndexError):
            shown = "Could not read that. Send one plain call in a python fence."
        else:
            if fn == "finish":
                return str(args.get("value", ""))
            shown = console(fn, args)
        session += [{"role": "assistant", "content": reply}, {"role": "user", "content": "Out:\n" + shown}]
    return ""
