"""What a build contains, and how it follows its sources."""

import gzip
import io
import json
import re
import zipfile
from pathlib import Path

import pytest

from tests.build.copies import append
from wartable.bundler.assemble import assemble, build_site
from wartable.bundler.bytecode import Compiler
from wartable.bundler.sources import files_under, installed_sources
from wartable.bundler.toolchain import Toolchain
from wartable.errors import CommandError


@pytest.fixture(scope="module")
def files():
    return assemble(installed_sources(), "").files


def asset(files, stem):
    (data,) = (data for name, data in files.items() if name.startswith(f"assets/{stem}-"))
    return data


def archived(files, stem):
    return zipfile.ZipFile(io.BytesIO(gzip.decompress(asset(files, stem)))).namelist()


def new_assets(before, after):
    return sorted(re.sub(r"assets/|-\w{10}", "", name) for name in after.keys() - before.keys())


def test_only_entry_points_keep_their_names(files):
    others = r"^assets/.*-[0-9a-f]{10}\b|^examples/|^s/|/index\.html$"
    stable = {name for name in files if not re.search(others, name)}
    assert stable == {
        "404.html",
        "_headers",
        "index.html",
        "licences.txt",
        "manifest.webmanifest",
        "preview.png",
        "sitemap.xml",
        "sw.js",
    }


def test_python_ships_compiled_and_pruned(files):
    names = [name for stem in ("stdlib", "pygame_core", "app") for name in archived(files, stem)]
    assert {"random.pyc", "pygame_core/__init__.pyc", "app/shell/main.pyc"} <= set(names)
    assert not [name for name in names if name.endswith((".py", ".bin"))]
    assert not [name for name in names if name.startswith(("email/", "unittest/", "sqlite3/"))]
    assert not {"dis.pyc", "logging/__init__.pyc", "threading.pyc"} & set(names)


def test_the_runtime_keeps_webassembly_gc_off_on_iphones_and_ipads(files):
    """WebKit crashes there on the trampoline that uses it. Pyodide 314.0.8 lacks this guard."""
    (glue,) = (data.decode() for name, data in files.items() if name.endswith(".asm.js"))
    guard = re.search(r"\{if\((globalThis.navigator&&[^{};]*)\)return 0;.{,99}WebAssembly", glue)
    assert guard
    assert "iPad|iPhone" in guard[1]
    assert "maxTouchPoints" in guard[1]  # An iPad calls itself a Mac.


def test_a_lazy_import_brings_its_module(sources, files):
    append(sources.core / "__init__.py", "\ndef later():\n    import graphlib\n")
    assert "graphlib.pyc" not in archived(files, "stdlib")
    assert "graphlib.pyc" in archived(assemble(sources, "").files, "stdlib")


def test_the_cache_keeps_apart_the_two_ways_to_compile_one_file():
    compiler = Compiler(Toolchain(installed_sources().root))
    module = {"checked.py": b"assert False, 'left in'"}
    assert b"left in" in compiler.compiled(module)["checked.pyc"]
    assert b"left in" not in compiler.compiled(module, product=False)["checked.pyc"]


def test_an_edit_renames_only_its_own_file(sources, files):
    append(sources.site / "styles/a-base.css", ".added { color: red }")
    (sources.core / "added.bin").write_bytes(b"table")
    assert new_assets(files, assemble(sources, "").files) == [
        "added.bin",
        "articles.css",
        "styles.css",
    ]


def test_one_more_language_is_one_more_file(sources, files):
    finnish = '[language]\nname = "Suomi"\n[boot]\nretry = "Uudelleen </script>"\n'
    (sources.site / "languages/fi").mkdir()
    (sources.site / "languages/fi/common.toml").write_text(finnish)
    built = assemble(sources, "").files
    english = json.loads(asset(files, "strings-en"))
    assert json.loads(asset(built, "strings-fi")) == english | {
        "language.name": "Suomi",
        "boot.retry": "Uudelleen </script>",
    }
    assert b"Uudelleen \\u003c/script>" in built["index.html"]


def test_only_listed_icons_ship(sources):
    for path in sources.site.rglob("icons.txt"):
        path.write_text("# A comment\n\nkatana\n")
    assert list(json.loads(asset(assemble(sources, "").files, "icons"))) == ["katana"]


def test_the_public_address_goes_into_the_preview(sources):
    page = assemble(sources, "https://example.org/games/").files["index.html"].decode()
    assert '<meta property="og:image" content="https://example.org/games/preview.png">' in page
    assert '"base":"https://example.org/games/"' in page


@pytest.mark.parametrize(
    "terms",
    [
        "MIT License",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Apache License",
        "Creative Commons Attribution 3.0",
        "Shippori Mincho Project Authors",
        "Alegreya Sans Project Authors",
        "In PyScript: polyscript",
        "In PyScript: @webreflection/idb-map",
        "Andrea Giammarchi",
        "The Emscripten Authors",
        "Anthony Green",  # libffi
        "For Zstandard software",
        "Expat maintainers",
        f"In Pyodide: hiwire\n{'=' * 79}\n\nMozilla Public License Version 2.0",
        "Stefan Krah",  # mpdecimal
        "ships a changed\nstandard library",
        "  asyncio/streams.py\n",
    ],
)
def test_the_site_carries_each_licence(files, terms):
    assert terms in files["licences.txt"].decode()


@pytest.mark.parametrize(
    ("file", "mistake", "message"),
    [
        ("app/icons.txt", "no-such-icon", "no icon named 'no-such-icon'"),
        ("languages/sv/fi.toml", "[language", r"fi\.toml: "),
        ("languages/sv/fi.toml", "rules.steps = [1]", "rules.steps must be a string"),
        ("front.html", "{{t:no.such.key}}", r"front\.html: .*no\.such\.key"),
        ("app/added.py", "\ndef (", r"app/added\.py, line 2"),
        ("boot/main.js", "\nlet let", r"main\.js:\d+"),
    ],
)
def test_a_mistake_in_the_sources_is_named(sources, file, mistake, message):
    append(sources.site / file, mistake)
    with pytest.raises(CommandError, match=message):
        assemble(sources, "")


def test_a_rebuild_removes_stale_assets_and_nothing_else(tmp_path, files):
    build_site(tmp_path)
    (tmp_path / "CNAME").write_bytes(b"example.org")
    (tmp_path / "assets/old").mkdir()
    (tmp_path / "assets/old/stale.js").touch()
    build_site(tmp_path)
    assert files_under(tmp_path) == files | {"CNAME": b"example.org"}
    assert not (tmp_path / "assets/old").exists()


@pytest.mark.parametrize("written", [0, 1, 5])
def test_a_build_that_fails_half_way_does_not_block_the_next(tmp_path, files, monkeypatch, written):
    room = [Path.replace] * written

    def replace(path, target):
        if not room:
            raise OSError("No space left on device")
        room.pop()(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace)
        with pytest.raises(CommandError, match="No space left"):
            build_site(tmp_path)
    build_site(tmp_path)
    assert files_under(tmp_path) == files
    assert not list(tmp_path.rglob(".*"))


def test_styles_get_the_prefixes_that_safari_needs(files):
    assert b"-webkit-user-select" in asset(files, "styles")


@pytest.mark.parametrize("own", ["index.html", "assets/logo.png"])
def test_a_folder_of_other_things_is_left_alone(tmp_path, own):
    (tmp_path / own).parent.mkdir(exist_ok=True)
    (tmp_path / own).write_text("my own page")
    with pytest.raises(CommandError, match="not a War Table site"):
        build_site(tmp_path)
    with pytest.raises(CommandError, match="is a file"):
        build_site(tmp_path / own)
    assert files_under(tmp_path) == {own: b"my own page"}
