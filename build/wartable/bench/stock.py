"""The yardstick: a stock PyScript hello world, self-hosted from the same packages."""

import json
import shutil
from pathlib import Path

from wartable.bundler.toolchain import Toolchain

PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
CONFIG = json.dumps({"interpreter": "./assets/pyodide/pyodide.mjs"})
PAGE = f"""<!doctype html>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="assets/pyscript/core.css">
<script type="module" src="assets/pyscript/core.js"></script>
<body data-state="loading">
<script type="py" config='{CONFIG}'>
import js
js.document.body.dataset.state = "ready"
js.navigator.serviceWorker.register("sw.js")
</script>
"""
WORKER = """
const keep = async () => (await caches.open("stock")).addAll(FILES);
self.oninstall = (event) => event.waitUntil(keep());
self.onactivate = (event) => event.waitUntil(clients.claim());
self.onfetch = (event) =>
  event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request)));
"""
HEADERS = "/assets/*\n  Cache-Control: public, max-age=31536000, immutable\n"


def write_stock_site(out: Path, tools: Toolchain) -> None:
    dist = tools.modules / "@pyscript/core/dist"
    shutil.copytree(dist, out / "assets/pyscript", ignore=shutil.ignore_patterns("*.map"))
    (out / "assets/pyodide").mkdir()
    for name in PYODIDE_FILES:
        shutil.copy(tools.modules / "pyodide" / name, out / "assets/pyodide")
    files = [path.relative_to(out).as_posix() for path in out.glob("assets/*/*")]
    (out / "sw.js").write_text(f"const FILES = {json.dumps(['./', *files])};{WORKER}")
    (out / "index.html").write_text(PAGE)
    (out / "_headers").write_text(HEADERS)
