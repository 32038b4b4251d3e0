"""The build steps that run inside Pyodide, whose Python is not the one that runs the build.

Whatever this file imports is counted by `survey`, so it keeps to what Pyodide loads anyway.
"""

import __future__

import ast
import importlib
import importlib.util
import json
import marshal
import sys
from collections.abc import Callable
from typing import Any

UNCHECKED_HASH = (1).to_bytes(4, "little")  # A .pyc that carries no time and needs no source.
# NamedTuple compiles each field's type as it starts, which triples the time that a class takes.
UNTYPED_FIELDS = "__annotations__ = dict.fromkeys(__annotations__, object)"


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


def without_notes(tree: ast.Module) -> ast.Module:
    """Drops docstrings and functions' annotations, which nothing reads in the browser."""
    if ast.get_docstring(tree) is not None:
        del tree.body[0]
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            if ast.get_docstring(node) is not None:
                node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
        elif isinstance(node, ast.ClassDef):
            # Without a docstring, a dataclass takes its time making one up from its signature.
            own = 0 if ast.get_docstring(node) is None else 1
            node.body[:own] = [ast.copy_location(ast.Expr(ast.Constant("-")), node)]
            if any(getattr(base, "id", "") == "NamedTuple" for base in node.bases):
                node.body += ast.parse(UNTYPED_FIELDS).body
    return ast.fix_missing_locations(tree)


def precompile(modules: dict[str, str], product: bool) -> list[str]:
    """The .pyc, in hexadecimal, of each source by file name."""
    compiled = []
    for name, source in modules.items():
        if product:
            # As text, the annotations that remain need no code to evaluate them.
            flags = __future__.annotations.compiler_flag
            code = compile(without_notes(ast.parse(source, name)), name, "exec", flags)
        else:
            is_typed = name.startswith(("pyodide/", "_pyodide/"))
            flags = __future__.annotations.compiler_flag if is_typed else 0
            code = compile(source, name, "exec", flags, optimize=2)
        header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8)
        compiled.append((header + marshal.dumps(code)).hex())
    return compiled


def run(name: str, keywords: str) -> str:
    tasks: dict[str, Callable[..., Any]] = {"survey": survey, "precompile": precompile}
    return json.dumps(tasks[name](**json.loads(keywords)))
