"""The pinned npm packages, and the build steps that run on them under Node."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from wartable.bundler.cache import Cache, cache_folder, digest
from wartable.errors import CommandError

OLDEST_NODE = 20
NPM_FILES = ("package.json", "package-lock.json", ".npmrc")
TASKS = Path(__file__).with_name("tasks.mjs")
PYODIDE_TASKS = Path(__file__).with_name("pyodide_tasks.py")


def find_program(name: str) -> str:
    program = shutil.which(name)
    if program is None:
        raise CommandError(
            f"Building the site needs Node.js {OLDEST_NODE} or newer with npm, "
            f"and `{name}` is not on PATH. Get it from https://nodejs.org."
        )
    return program


def find_node() -> str:
    node = find_program("node")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    major = re.match(r"v(\d+)", version)
    if major is None or int(major[1]) < OLDEST_NODE:
        raise CommandError(
            f"Building the site needs Node.js {OLDEST_NODE} or newer, and {node} is "
            f"{version or 'broken'}. Get it from https://nodejs.org."
        )
    return node


def install_packages(root: Path) -> Path:
    """A folder with the lock file's node_modules. It is in the cache: `root` may be read-only."""
    folder = cache_folder() / f"npm-{digest((root / 'package-lock.json').read_bytes())[:16]}"
    if folder.is_dir():
        return folder
    find_node()
    command = [find_program("npm"), "ci", "--include=dev", "--include=optional"]
    print("Installing the pinned npm packages (only needed once)...", file=sys.stderr)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        partial = Path(scratch, "npm")
        partial.mkdir()
        for name in NPM_FILES:
            shutil.copyfile(root / name, partial / name)
        result = subprocess.run(command, cwd=partial, capture_output=True, encoding="utf-8")
        if result.returncode:
            raise CommandError(f"npm could not install the site's packages:\n{result.stderr}")
        try:
            partial.rename(folder)
        except OSError:
            if not folder.is_dir():  # Otherwise another build got there first.
                raise
    return folder


class Toolchain:
    def __init__(self, root: Path) -> None:
        self.folder = install_packages(root)
        self.modules = self.folder / "node_modules"
        # Other packages or other tasks give other results, so each has a cache of its own.
        tasks = digest(TASKS.read_bytes(), PYODIDE_TASKS.read_bytes())
        self.cache = Cache(self.folder / f"results-{tasks[:16]}")

    def read(self, path: str) -> bytes:
        return (self.modules / path).read_bytes()

    def version(self, package: str) -> str:
        return str(json.loads(self.read(f"{package}/package.json"))["version"])

    def run(self, task: str, **arguments: object) -> Any:
        """Runs one function of tasks.mjs. Arguments and result travel as JSON."""
        result = subprocess.run(
            # A task ends before optimising its WebAssembly has paid off.
            [find_node(), "--liftoff-only", str(TASKS), task],
            cwd=self.folder,
            input=json.dumps(arguments),
            capture_output=True,
            encoding="utf-8",
        )
        if result.returncode:
            raise CommandError(f"The build step `{task}` failed:\n{result.stderr.strip()}")
        return json.loads(result.stdout)

    def remembered(self, task: str, **arguments: object) -> bytes:
        """The text that a task makes of its arguments alone. They are its key in the cache."""
        return self.cache.remember(
            lambda: str(self.run(task, **arguments)).encode(), task, json.dumps(arguments)
        )

    def run_in_pyodide(self, function: str, stdlib: Path | None, **arguments: object) -> Any:
        """Runs one function of pyodide_tasks.py, on the stock standard library if given none."""
        return self.run(
            "python",
            source=PYODIDE_TASKS.read_text(encoding="utf-8"),
            name=function,
            keywords=arguments,
            stdlib=stdlib and str(stdlib),
        )
