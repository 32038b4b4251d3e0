"""Runs as Pyodide starts, and imports from the site's archives in zipimport's place.

zipimport searches folder by folder, loads each module twice and opens the archive anew for each,
and a call to the file system is a call to JavaScript. This looks a module up once, and reads once.
A later download may add modules to any package.
"""

import gc
import marshal
import posix
import sys
from _frozen_importlib import ModuleSpec
from _struct import Struct

TYPE_CHECKING = False  # Until this file has run, `typing` would be slow to import.
if TYPE_CHECKING:
    from types import ModuleType

_PYC_HEADER = 16
_END = Struct("<12xII2x")
_ENTRY = Struct("<24xIH12xI")
_LOCAL_HEADER = 30


class Archives:
    """A finder and a loader, for the zips that `archives.archive` writes."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[str, int, int, int]] = {}
        """By path: its archive, that one's descriptor, its size and where it starts."""

    def add(self, archive: str) -> None:
        file = posix.open(archive, posix.O_RDONLY)
        size, start = _END.unpack(posix.pread(file, _END.size, posix.lseek(file, -_END.size, 2)))
        directory, at = posix.pread(file, size, start), 0
        while at < len(directory):
            size, length, start = _ENTRY.unpack_from(directory, at)
            at += _ENTRY.size + length
            path = directory[at - length : at].decode()
            self._files[path] = archive, file, size, start + _LOCAL_HEADER + length

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}.pyc" not in self._files
        file = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if file not in self._files:
            return None
        origin = f"{self._files[file][0]}/{file}"
        return ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        file = module.__file__ = module.__spec__.origin  # type: ignore[union-attr]
        exec(marshal.loads(self.get_data(file or "")[_PYC_HEADER:]), module.__dict__)

    def get_data(self, path: str) -> bytes:
        _, file, size, start = self._files[path.partition(".zip/")[2]]
        return posix.pread(file, size, start)


# Nearly all that the start makes is there for good. `app.shell.main` turns it on again.
gc.disable()
ARCHIVES = Archives()
for entry in sys.path:
    if entry.endswith(".zip"):
        ARCHIVES.add(entry)
sys.meta_path.insert(0, ARCHIVES)
