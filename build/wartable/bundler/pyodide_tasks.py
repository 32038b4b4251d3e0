"""The build steps that run inside Pyodide, whose Python is not the one that runs the build."""

import base64
import importlib
import importlib.util
import json
import marshal
import sys
from collections.abc import Callable
from typing import Any

UNCHECKED_HASH = (1).to_bytes(4, "little")  # A .pyc that carries no time and needs no source.


def survey(imports: list[str]) -> dict[str, list[str]]:
    """The standard library's files that Pyodide's start and these imports load."""
    missing = []
    for name in imports:
        try:
            importlib.import_module(name)
        except ImportError:
            missing.append(name)
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    files = {spec.origin.partition(".zip/")[2] for spec in specs if spec and spec.origin}
    return {"files": sorted(files - {""}), "missing": missing}


def precompile(modules: list[tuple[str, str, int]]) -> list[str]:
    """The .pyc, in base64, of each (file name, source, optimisation level)."""
    compiled = []
    for name, source, optimize in modules:
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
        header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8)
        compiled.append(base64.b64encode(header + marshal.dumps(code)).decode())
    return compiled


def run(name: str, keywords: str) -> str:
    tasks: dict[str, Callable[..., Any]] = {"survey": survey, "precompile": precompile}
    return json.dumps(tasks[name](**json.loads(keywords)))
