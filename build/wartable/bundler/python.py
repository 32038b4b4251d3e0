"""The Python that ships: our packages, and only the standard library that they need, as .pyc."""

import ast
import base64
import io
import json
import sys
import zipfile
from collections.abc import Mapping

from wartable.bundler.cache import write_atomically
from wartable.bundler.sources import files_under
from wartable.bundler.toolchain import Toolchain
from wartable.errors import CommandError

# What no import statement of ours shows.
HIDDEN_IMPORTS = (
    # Codecs are looked up by name; zipimport itself needs cp437.
    "encodings.ascii",
    "encodings.cp437",
    "encodings.cp1252",
    "encodings.latin_1",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    # PyScript's own package.
    "base64",
    "html",
    # Imported inside functions: by annotationlib for dataclasses, by traceback for "Did you mean".
    "_ast_unparse",
    "difflib",
)
# Docstrings are a fifth of the standard library's bytes.
WITHOUT_DOCSTRINGS = 2
AS_WRITTEN = 0

Files = Mapping[str, bytes]


def standard_imports(name: str, source: bytes) -> tuple[list[str], list[str]]:
    """What a file imports from the standard library and Pyodide, inside functions too.

    First the modules, then the `from` names, which may or may not be modules.
    """
    try:
        tree = ast.parse(source, name)
    except SyntaxError as error:
        raise CommandError(f"{name}, line {error.lineno}: {error.msg}") from error
    modules, members = [], []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules.append(node.module)
            members += [f"{node.module}.{alias.name}" for alias in node.names]

    def standard(names: list[str]) -> list[str]:
        return [n for n in names if n.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}]

    return standard(modules), standard(members)


def archive(files: Files) -> bytes:
    """A zip for zipimport. It is compressed as a whole later, which beats file by file."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as output:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # The default depends on the platform.
            output.writestr(entry, files[name])
    return buffer.getvalue()


class PythonPacker:
    def __init__(self, tools: Toolchain) -> None:
        self.tools = tools
        self.stock = zipfile.ZipFile(io.BytesIO(tools.read("pyodide/python_stdlib.zip")))
        # Any precompiled library will do for the compiler, and starts it three times as fast.
        self.quick_stdlib = tools.cache.path("precompiled standard library")

    def standard_library(self, product: Files) -> bytes:
        """The archive of all that `product` can import, with PyScript's package."""
        files = {name: self.stock.read(name) for name in self._needed_by(product)}
        pyscript = self.tools.modules / "@pyscript/core/src/stdlib/pyscript"
        files |= {f"pyscript/{name}": source for name, source in files_under(pyscript).items()}
        library = archive(self.compiled(files, WITHOUT_DOCSTRINGS))
        if not self.quick_stdlib.exists():
            write_atomically(self.quick_stdlib, library)
        return library

    def compiled(self, files: Files, optimize: int = AS_WRITTEN) -> dict[str, bytes]:
        """The same files with each .py replaced by its .pyc."""
        entries = {
            name: self.tools.cache.path("pyc", name, source, str(optimize))
            for name, source in files.items()
            if name.endswith(".py")
        }
        if new := [name for name, entry in entries.items() if not entry.exists()]:
            results = self.tools.run_in_pyodide(
                "precompile",
                self.quick_stdlib if self.quick_stdlib.exists() else None,
                modules=[(name, files[name].decode(), optimize) for name in new],
            )
            for name, result in zip(new, results, strict=True):
                write_atomically(entries[name], base64.b64decode(result))
        data = {name: content for name, content in files.items() if name not in entries}
        return data | {f"{name}c": entry.read_bytes() for name, entry in entries.items()}

    def _needed_by(self, product: Files) -> list[str]:
        imports, members = set(HIDDEN_IMPORTS), set()
        for name, source in product.items():
            if name.endswith(".py"):
                found = standard_imports(name, source)
                imports.update(found[0])
                members.update(found[1])
        stock_files = set(self.stock.namelist())
        imports.update(
            name
            for name in members
            if {f"{name.replace('.', '/')}{end}" for end in (".py", "/__init__.py")} & stock_files
        )

        def survey() -> bytes:
            found = self.tools.run_in_pyodide("survey", None, imports=sorted(imports))
            if found["missing"]:
                raise CommandError(f"Pyodide cannot import {', '.join(found['missing'])}.")
            return json.dumps(found["files"]).encode()

        return list(json.loads(self.tools.cache.remember(survey, "survey", *sorted(imports))))
