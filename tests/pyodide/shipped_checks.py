"""Tests that mean something only inside Pyodide, where inside.py runs them."""

import collections
import dis
import inspect
import marshal
import re
import sys
import zipfile

import pytest

import pygame_core

PRODUCT = r"(app|pygame_core)/.*\.pyc"


def as_product(source):
    exec(compile(source, "pygame_core/example.py", "exec"), {})


def imports_in(code):
    has_imports = dis.opmap["IMPORT_NAME"] in code.co_code[::2]
    instructions = list(dis.get_instructions(code)) if has_imports else []
    for index, instruction in enumerate(instructions):
        if instruction.opname == "IMPORT_NAME":
            level = [i for i in instructions[:index] if i.opname != "EXTENDED_ARG"][-2].argval
            if level == 0:
                yield instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield from imports_in(constant)


def test_this_is_the_shipped_code():
    assert sys.platform == "emscripten"
    assert pygame_core.__file__ == "/lib/pygame_core.zip/pygame_core/__init__.pyc"


@pytest.mark.parametrize("source", ["import argparse", "import sqlite3", "'a'.encode('koi8_r')"])
def test_the_product_cannot_borrow_from_pytest(source):
    with pytest.raises((ModuleNotFoundError, LookupError)):
        as_product(source)


@pytest.mark.parametrize("package", ["pygame_core", "app", "age_of_war", "to_war", "screens"])
def test_every_import_in_the_product_ships(package):
    archive = zipfile.ZipFile(f"/runtime/{package}.zip")
    modules = [archive.read(name) for name in archive.namelist() if re.match(PRODUCT, name)]
    names = {name for module in modules for name in imports_in(marshal.loads(module[16:]))}
    outside = {name for name in names if name.partition(".")[0] not in ("app", "pygame_core")}
    assert outside
    for name in outside:
        as_product(f"import {name}")


def test_an_error_can_be_reported():
    as_product(
        "import traceback\n"
        "try: str.lowr\n"
        "except AttributeError: assert 'lower' in traceback.format_exc()"
    )


def test_the_edited_inspect_has_the_real_flags():
    flags = {getattr(inspect, f"CO_{name}"): name for name in dis.COMPILER_FLAG_NAMES.values()}
    assert flags == dis.COMPILER_FLAG_NAMES


@pytest.mark.parametrize("count", [0, 1, 17, 24, 25])
def test_the_edited_named_tuples_take_their_fields_by_name(count):
    fields = {f"field{number}": number for number in range(count)}
    kind = collections.namedtuple("Kind", fields, defaults=[*fields.values()][-1:])
    assert kind(**dict(reversed(fields.items()))) == tuple(range(count))
    assert kind(*range(count - 1))._asdict() == fields


def test_the_edited_patterns_are_compiled_when_used():
    broken, word = re.compile("("), re.compile("[a-z]+", re.IGNORECASE)
    assert word.findall("Ab c") == re.findall(word, "Ab c") == re.compile(word).findall("Ab c")
    assert word.fullmatch("Ab")
    with pytest.raises(re.PatternError):
        broken.match("")


def test_the_edited_asyncio_has_what_a_page_can_use():
    as_product(
        "from asyncio import ensure_future, gather, get_running_loop, shield, sleep, wait\n"
        "assert ensure_future(sleep(0)).get_loop() is get_running_loop()"
    )
