"""Where the bundler's inputs are, in a checkout and in an installed wheel alike."""

from dataclasses import dataclass
from pathlib import Path

import pygame_core


@dataclass(frozen=True)
class Sources:
    """`root` holds site/, the npm manifest and LICENSE."""

    root: Path
    core: Path

    @property
    def site(self) -> Path:
        return self.root / "site"


def installed_sources() -> Sources:
    package = Path(__file__).resolve().parent.parent
    in_wheel = package / "source"
    root = in_wheel if in_wheel.is_dir() else package.parent.parent
    return Sources(root, Path(pygame_core.__file__).resolve().parent)


def files_under(folder: Path, suffix: str = "") -> dict[str, bytes]:
    """Each file by its relative path, in order, without caches and dot-files."""
    names = (path.relative_to(folder) for path in folder.rglob(f"*{suffix}") if path.is_file())
    return {
        name.as_posix(): (folder / name).read_bytes()
        for name in sorted(names, key=Path.as_posix)
        if not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    }
