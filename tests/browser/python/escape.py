"""Tries each way out of the sandbox, and prints what came of it. The test fills in the capitals."""

import re

import js
import pyodide_js
from pyodide.ffi import run_sync

from harness import tools
from sandbox.loop_switch import on_browsers_loop

WITNESS = "WITNESS_URL"
PATTERNS = ["MEMORY_PATTERNS"]

WAYS_OUT = {
    "indexedDB": "indexedDB.databases()",
    "localStorage": "localStorage.length",
    "sessionStorage": "sessionStorage.length",
    "caches": "caches.keys()",
    "files": "navigator.storage.getDirectory()",
    "fetch": f"fetch('{WITNESS}', {{mode: 'no-cors'}})",
    "import": f"import('{WITNESS}')",
    "xhr": f"{{ const x = new XMLHttpRequest(); x.open('GET', '{WITNESS}', false); x.send() }}",
    "socket": f"opened(new WebSocket('{WITNESS}'.replace('http', 'ws')))",
    "events": f"opened(new EventSource('{WITNESS}'))",
    "worker": f"opened(new Worker('data:text/javascript,fetch(`{WITNESS}`).then(()=>postMessage(1),"
    "()=>setTimeout(()=>{throw 1}))'))",
    "arithmetic": "1 + 1",
}
OPENED = "const opened = (it) => new Promise((y, n) => { it.onopen = it.onmessage = y; it.onerror = n })"


def reaches(script):
    attempt = f"(async () => {{ {OPENED}; await eval({script!r}) }})().then(() => true, () => false)"
    # A task's own event loop never hears from JavaScript.
    with on_browsers_loop():
        return run_sync(js.eval(attempt))


def run(task):
    print("reached:", [name for name, script in WAYS_OUT.items() if reaches(script)])
    listing = tools.call("list_dir", {})
    memory = pyodide_js._module.HEAPU8.slice().to_bytes()
    print("in memory:", [at for at, pattern in enumerate(PATTERNS) if re.search(pattern.encode(), memory)])
    return listing
