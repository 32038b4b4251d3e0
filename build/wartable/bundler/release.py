"""One version of the site: its files, their hashed names, and writing them to a folder."""

import base64
import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from wartable.bundler.cache import digest, write_atomically
from wartable.bundler.sources import files_under
from wartable.errors import CommandError

ASSETS = "assets"
# Only here may a build delete. Beside these a host may need files of its own, such as CNAME.
OWN_FOLDERS = (ASSETS, "examples", "s")
HASH_LENGTH = 10
ASSET_NAME = re.compile(rf"[\w-]+-[0-9a-f]{{{HASH_LENGTH}}}(\.[\w.]+)?")


def integrity(data: bytes) -> str:
    """The hash in the form that fetch() checks."""
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def fingerprint(files: Mapping[str, bytes]) -> str:
    return digest(*(part for name in sorted(files) for part in (name, files[name])))[:HASH_LENGTH]


class Release:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add_asset(self, name: str, data: bytes) -> str:
        """Adds a file under a name that changes with its content, and returns that name."""
        stem, dot, extension = name.partition(".")
        path = f"{ASSETS}/{stem}-{digest(data)[:HASH_LENGTH]}{dot}{extension}"
        self.files[path] = data
        return path

    def add_asset_folder(self, name: str, files: Mapping[str, bytes]) -> str:
        """The same for files that refer to each other by name."""
        folder = f"{ASSETS}/{name}-{fingerprint(files)}/"
        self.files |= {folder + path: data for path, data in files.items()}
        return folder

    def write(self, out: Path) -> None:
        """Updates `out`, new assets first, so that it is a whole site at every moment."""
        for name in sorted(self.files, key=lambda name: not name.startswith(ASSETS)):
            path = out / name
            if not path.is_file() or path.read_bytes() != self.files[name]:
                write_atomically(path, self.files[name])
        for folder in OWN_FOLDERS:
            for name in files_under(out / folder):
                if f"{folder}/{name}" not in self.files:
                    (out / folder / name).unlink(missing_ok=True)
            for path in sorted((out / folder).rglob("*"), reverse=True):
                if path.is_dir() and not any(path.iterdir()):
                    path.rmdir()


def holds_only_assets(out: Path) -> bool:
    """True of an empty folder, and of one in which a first build stopped half-way."""
    return all(
        path == out / ASSETS or (path.parent != out and ASSET_NAME.fullmatch(path.name))
        for path in (*out.glob("[!.]*"), *out.glob(f"{ASSETS}/[!.]*"))
    )


def check_destination(out: Path) -> None:
    """Refuses a folder in which a build would overwrite somebody's work."""
    if out.exists() and not out.is_dir():
        raise CommandError(f"{out} is a file. Give --out a folder.")
    earlier_build = any(out.glob(f"{ASSETS}/pyodide-*.asm.wasm"))
    if not earlier_build and not holds_only_assets(out):
        raise CommandError(
            f"{out} holds files that are not a War Table site. Give --out a new or empty folder."
        )
