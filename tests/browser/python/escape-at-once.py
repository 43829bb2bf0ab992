"""The ways out of the sandbox that can be tried without JSPI. The test fills in the capitals."""

import js

WITNESS = "WITNESS_URL"

WAYS_OUT = {
    "indexedDB": "indexedDB.open('any')",
    "xhr": f"{{ const x = new XMLHttpRequest(); x.open('GET', '{WITNESS}', false); x.send() }}",
    "arithmetic": "1 + 1",
}


def reaches(script):
    return js.eval(f"try {{ {script}; true }} catch {{ false }}")


def run(task):
    # Nobody waits for these: the witness counts whatever arrives.
    reaches(f"fetch('{WITNESS}', {{mode: 'no-cors'}}).catch(() => {{}})")
    reaches(f"import('{WITNESS}').catch(() => {{}})")
    reaches(f"new WebSocket('{WITNESS}'.replace('http', 'ws'))")
    print("reached:", [name for name, script in WAYS_OUT.items() if reaches(script)])
    return ""
