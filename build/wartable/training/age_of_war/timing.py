"""Time the master and the review, in this Python or in Pyodide under Chromium."""

import argparse
import mimetypes
from pathlib import Path

from wartable.bundler.archives import archive
from wartable.bundler.bytecode import Compiler
from wartable.bundler.runtime import package_files
from wartable.bundler.sources import installed_sources
from wartable.bundler.toolchain import Toolchain
from wartable.training.age_of_war import stopwatch
from wartable.training.age_of_war.generated import FOLDER

_GAMES = 10
_ORIGIN = "http://localhost/"
_RUN = """async (games) => {
  const { loadPyodide } = await import("/pyodide.mjs");
  const pyodide = await loadPyodide();
  for (const name of ["core.zip", "duel.bin"]) {
    pyodide.FS.writeFile(name, new Uint8Array(await (await fetch(name)).arrayBuffer()));
  }
  return pyodide.runPython(`import sys; sys.path.append("core.zip"); import stopwatch
stopwatch.measure(open("duel.bin", "rb").read(), ${games})`);
}"""


def _in_browser(table: bytes) -> str:
    from playwright.sync_api import Route, sync_playwright

    from wartable import chromium

    sources = installed_sources()
    tools = Toolchain(sources.root)
    core = {n: d for n, d in package_files("pygame_core", sources).items() if n.endswith(".py")}
    core["stopwatch.py"] = Path(stopwatch.__file__).read_bytes()
    files = {"index.html": b"", "duel.bin": table}
    files["core.zip"] = archive(Compiler(tools).compiled(core))

    def answer(route: Route) -> None:
        name = route.request.url.removeprefix(_ORIGIN)
        body = files[name] if name in files else tools.read(f"pyodide/{name}")
        route.fulfill(body=body, content_type=mimetypes.guess_type(name)[0])

    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        page = browser.new_page()
        page.route("**/*", answer)
        page.goto(f"{_ORIGIN}index.html")
        return str(page.evaluate(_RUN, _GAMES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browser", action="store_true", help="needs the `dev` extra and Node")
    in_browser = parser.parse_args().browser
    table = (FOLDER / "duel.bin").read_bytes()
    print(_in_browser(table) if in_browser else stopwatch.measure(table, _GAMES))


if __name__ == "__main__":
    main()
