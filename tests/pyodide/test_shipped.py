"""The core's tests pass in the Pyodide that ships, on the standard library that ships."""

import gzip
import re
import subprocess
from pathlib import Path

import pytest

from wartable.bundler.assemble import assemble
from wartable.bundler.sources import installed_sources
from wartable.bundler.toolchain import Toolchain, find_node

# From the site's names to those that launch.mjs and Pyodide's own loader expect.
RUNTIME = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "stdlib.pack": "python_stdlib.zip",
    "pygame_core.pack": "pygame_core.zip",
    "app.pack": "app.zip",
    **{f"{name}.pack": f"{name}.zip" for name in ("age_of_war", "to_war", "screens")},
}


@pytest.mark.long
def test_the_core_passes_its_tests_in_pyodide(tmp_path):
    sources = installed_sources()
    tools = Toolchain(sources.root)
    for path, data in assemble(sources, "").files.items():
        plain = re.sub(r"assets/|-\w{10}", "", path)
        if name := plain if plain.endswith(".bin") else RUNTIME.get(plain):
            (tmp_path / name).write_bytes(gzip.decompress(data) if name.endswith("zip") else data)
    (tmp_path / "stock.zip").write_bytes(tools.read("pyodide/python_stdlib.zip"))
    (tmp_path / "pyodide-lock.json").write_bytes(tools.read("pyodide/pyodide-lock.json"))
    (tmp_path / "node_modules").symlink_to(tools.modules)  # Under Node, Pyodide imports `ws`.

    launch = [find_node(), Path(__file__).with_name("launch.mjs")]
    folders = [tmp_path, sources.root, Path(pytest.__file__).parent.parent]
    tests = ["tests/pyodide/shipped_checks.py", "tests/core"]
    tests += ["--confcutdir=tests/core"]  # The fixtures above it need the desk's tools.
    # These check the search against brute force, which is slow here and the same everywhere.
    tests += ["-k", "not on_any_budget and not cut_short_claims"]
    result = subprocess.run([*launch, *folders, *tests], capture_output=True, text=True)
    print(result.stdout, result.stderr)
    assert result.returncode == 0
    assert "skipped" not in result.stdout
