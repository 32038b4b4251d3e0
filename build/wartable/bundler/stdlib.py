"""Which part of Pyodide's standard library the product needs."""

import ast
import io
import json
import sys
import zipfile
from collections.abc import Mapping
from functools import cache

from wartable.bundler.archives import archive
from wartable.bundler.cache import write_atomically
from wartable.bundler.stand_ins import EDITS, STAND_INS, edited
from wartable.bundler.toolchain import Toolchain
from wartable.errors import CommandError

# Codecs are looked up by name, so no import statement shows them.
CODECS = ("ascii", "cp1252", "latin_1", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le")

OFFERED = {*sys.stdlib_module_names, "pyodide"}


@cache
def imported_by(name: str, source: bytes) -> tuple[set[str], set[str]]:
    """What a file imports, inside functions too: the modules, and the `from` names in full."""
    try:
        tree = ast.parse(source, name)
    except SyntaxError as error:
        raise CommandError(f"{name}, line {error.lineno}: {error.msg}") from error
    modules, members = set(), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules.add(node.module)
            members |= {f"{node.module}.{alias.name}" for alias in node.names}
    return modules, members


def needed_sources(tools: Toolchain, product: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files that load when Pyodide starts and `product` imports all that it can."""
    stock = zipfile.ZipFile(io.BytesIO(tools.read("pyodide/python_stdlib.zip")))
    available = {*stock.namelist(), *STAND_INS}

    def is_module(name: str) -> bool:
        path = name.replace(".", "/")
        return f"{path}.py" in available or f"{path}/__init__.py" in available

    def read(name: str) -> bytes:
        return STAND_INS[name].encode() if name in STAND_INS else edited(name, stock.read(name))

    imports = {f"encodings.{codec}" for codec in CODECS}
    for name, source in product.items():
        if name.endswith(".py"):
            modules, members = imported_by(name, source)
            imports |= {module for module in modules if module.partition(".")[0] in OFFERED}
            imports |= set(filter(is_module, members))

    changes = repr((STAND_INS, EDITS))

    def survey() -> bytes:
        library = tools.cache.path("library with stand-ins", changes)
        if not library.exists():
            write_atomically(library, archive({name: read(name) for name in available}))
        found = tools.run_in_pyodide("survey", library, imports=sorted(imports))
        if found["missing"]:
            raise CommandError(f"Pyodide cannot import {', '.join(found['missing'])}.")
        return json.dumps(found["files"]).encode()

    names = json.loads(tools.cache.remember(survey, "survey", changes, *sorted(imports)))
    return {name: read(name) for name in names}
