"""licences.txt: the terms of everything that the site ships."""

import json
import re
from collections.abc import Sequence

from wartable.bundler.sources import files_under
from wartable.bundler.stand_ins import CHANGED
from wartable.bundler.templates import Templates
from wartable.bundler.toolchain import Toolchain

RULE = "=" * 79
PACKAGE_IN_PATH = re.compile(r".*node_modules/((?:@[^/]+/)?[^/]+)/")


def bundled_in_pyscript(tools: Toolchain) -> list[str]:
    """The packages whose code is in PyScript's core, as its source map names them."""
    (source_map,) = (tools.modules / "@pyscript/core/dist").glob("core-*.js.map")
    paths = json.loads(source_map.read_bytes())["sources"]
    return sorted({found[1] for path in paths if (found := PACKAGE_IN_PATH.match(path))})


def terms_of(tools: Toolchain, package: str) -> str:
    """Its licence file, or failing that what its package.json says."""
    if file := min((tools.modules / package).glob("LICENSE*"), default=None):
        return file.read_text(encoding="utf-8")
    about = json.loads(tools.read(f"{package}/package.json"))
    return f"By {about['author']}, under the {about['license']} licence. It has no licence file."


def licences(tools: Toolchain, templates: Templates, own: str, online: Sequence[str]) -> bytes:
    def packaged(title: str, package: str) -> tuple[str, str]:
        return f"{title} ({package} {tools.version(package)})", terms_of(tools, package)

    stand_ins = "\n".join(f"  {name}" for name in CHANGED if "pyodide/" not in name)
    in_pyodide = files_under(templates.site / "licences/in-pyodide")
    sections = [
        ("War Table", own),
        ("Icons", templates.render("licences/game-icons.txt")),
        packaged("The font Shippori Mincho", "@fontsource/shippori-mincho"),
        packaged("The font Alegreya Sans", "@fontsource/alegreya-sans"),
        packaged("QR codes", "uqr"),
        *(packaged("Online play", package) for package in online),
        packaged("PyScript", "@pyscript/core"),
        *((f"In PyScript: {name}", terms_of(tools, name)) for name in bundled_in_pyscript(tools)),
        (f"Pyodide {tools.version('pyodide')}", templates.render("licences/pyodide.txt")),
        ("CPython", templates.render("licences/cpython.txt", {"stand-ins": stand_ins})),
        *(
            (f"In Pyodide: {name.removesuffix('.txt')}", text.decode())
            for name, text in in_pyodide.items()
        ),
    ]
    return "\n".join(
        f"{RULE}\n{title}\n{RULE}\n\n{text.strip()}\n" for title, text in sections
    ).encode()
