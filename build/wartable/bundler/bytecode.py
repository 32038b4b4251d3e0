"""Compiles Python to .pyc with Pyodide itself, so that the browser has nothing to compile."""

from collections.abc import Mapping

from wartable.bundler.archives import archive
from wartable.bundler.cache import write_atomically
from wartable.bundler.toolchain import Toolchain


class Compiler:
    def __init__(self, tools: Toolchain) -> None:
        self.tools = tools
        # Any precompiled library will do for the compiler, and starts it three times as fast.
        self.quick_stdlib = tools.cache.path("precompiled standard library")

    def standard_library(self, sources: Mapping[str, bytes]) -> bytes:
        """The archive that takes the place of Pyodide's own."""
        library = archive(self.compiled(sources, product=False))
        if not self.quick_stdlib.exists():
            write_atomically(self.quick_stdlib, library)
        return library

    def compiled(self, files: Mapping[str, bytes], *, product: bool = True) -> dict[str, bytes]:
        """The same files with each .py replaced by its .pyc."""
        entries = {
            name: self.tools.cache.path("pyc", str(product), name, source)
            for name, source in files.items()
            if name.endswith(".py")
        }
        if new := [name for name, entry in entries.items() if not entry.exists()]:
            results = self.tools.run_in_pyodide(
                "precompile",
                self.quick_stdlib if self.quick_stdlib.exists() else None,
                modules={name: files[name].decode() for name in new},
                product=product,
            )
            for name, result in zip(new, results, strict=True):
                write_atomically(entries[name], bytes.fromhex(result))
        data = {name: content for name, content in files.items() if name not in entries}
        return data | {f"{name}c": entry.read_bytes() for name, entry in entries.items()}
