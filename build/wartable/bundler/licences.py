"""licences.txt: the terms of everything that the site ships."""

from wartable.bundler.sources import Sources
from wartable.bundler.toolchain import Toolchain

RULE = "=" * 79


def licences(tools: Toolchain, sources: Sources) -> bytes:
    def kept(name: str) -> bytes:
        return (sources.site / "licences" / f"{name}.txt").read_bytes()

    def packaged(title: str, package: str) -> tuple[str, bytes]:
        return f"{title} ({package} {tools.version(package)})", tools.read(f"{package}/LICENSE")

    sections = [
        ("War Table", (sources.root / "LICENSE").read_bytes()),
        ("Icons", kept("game-icons")),
        packaged("The font Shippori Mincho", "@fontsource/shippori-mincho"),
        packaged("The font Alegreya Sans", "@fontsource/alegreya-sans"),
        packaged("QR codes", "uqr"),
        packaged("PyScript", "@pyscript/core"),
        (f"Pyodide {tools.version('pyodide')}", kept("pyodide")),
        ("CPython", kept("cpython")),
    ]
    return "\n".join(
        f"{RULE}\n{title}\n{RULE}\n\n{text.decode().strip()}\n" for title, text in sections
    ).encode()
