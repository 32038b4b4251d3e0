"""Everything that starting Python takes: Pyodide, PyScript and the archives."""

import json
import posixpath
import re

from wartable.bundler import web
from wartable.bundler.archives import archive, compressed
from wartable.bundler.browsers import TARGETS
from wartable.bundler.bytecode import Compiler
from wartable.bundler.feature_downloads import add_feature_downloads
from wartable.bundler.features import SCREENS, START, Features
from wartable.bundler.release import Release
from wartable.bundler.sources import Sources, files_under
from wartable.bundler.stand_ins import edited
from wartable.bundler.stdlib import needed_sources
from wartable.bundler.toolchain import Toolchain

# Files that the app fetches when it needs them, instead of at start-up.
DATA_SUFFIX = ".bin"
# A game's folder also holds strings, HTML and styles, which reach the page in other ways.
RUNTIME_SUFFIXES = (".py", ".json", DATA_SUFFIX)


def package_files(name: str, sources: Sources) -> dict[str, bytes]:
    folder = sources.core if name == "pygame_core" else sources.site / name
    files = files_under(folder).items()
    return {f"{name}/{path}": data for path, data in files if path.endswith(RUNTIME_SUFFIXES)}


def without_source_map(script: bytes) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*\Z", b"\n", script)


def add_pyscript(release: Release, tools: Toolchain) -> dict[str, str]:
    """Adds PyScript's core. It loads the error plugin even to switch it off."""
    dist = tools.modules / "@pyscript/core/dist"
    patterns = {"core": "core.js", "shared": "core-*.js", "errorPlugin": "error-*.js"}
    paths = {part: next(dist.glob(pattern)) for part, pattern in patterns.items()}
    files = {path.name: without_source_map(path.read_bytes()) for path in paths.values()}
    folder = release.add_asset_folder("pyscript", files)
    return {part: folder + path.name for part, path in paths.items()}


def add_runtime(
    release: Release, tools: Toolchain, sources: Sources, features: Features
) -> dict[str, object]:
    """Adds the files, and returns what the boot script needs to know about them."""

    def download(name: str, data: bytes) -> dict[str, object]:
        return {"url": release.add_asset(name, data), "size": len(data)}

    def pack(name: str, zipped: bytes) -> dict[str, object]:
        # Not .gz, which some hosts would unpack on the way and others would not.
        packed = tools.cache.remember(lambda: compressed(zipped), "gzip -9", zipped)
        return download(f"{name}.pack", packed)

    def pyodide_script(name: str) -> str:
        source = edited(f"{name}.mjs", tools.read(f"pyodide/{name}.mjs")).decode()
        # Names are shortened only where `eval` cannot see them, and the site's policy forbids it.
        code = re.sub(r"(?<![\w.])eval\(", "(0,eval)(", source)
        script = tools.remembered("minify", code=code, target=TARGETS)
        return release.add_asset(f"{name}.js", script)  # Not every host knows .mjs.

    compiler = Compiler(tools)
    product = package_files("pygame_core", sources) | package_files("app", sources)
    product = features.shipped(product)
    data = {path: product.pop(path) for path in list(product) if path.endswith(DATA_SUFFIX)}
    parts: dict[str, dict[str, bytes]] = {name: {} for name in (START, SCREENS, *features.games)}
    for path, source in features.part(product, START).items():
        parts[features.pack_of(path)][path] = source
    early = {path: code for name in parts.keys() - {SCREENS} for path, code in parts[name].items()}
    library = needed_sources(tools, early)
    stdlib = compiler.standard_library(library)
    # Every feature comes with the screens, so they bring the rest of the standard library.
    rest = {
        name: code for name, code in needed_sources(tools, product).items() if name not in library
    }
    compiler.compiled(product)  # At once, since each call starts a Pyodide.
    later = {name: compiler.compiled(files) for name, files in parts.items()}
    later[SCREENS] |= compiler.compiled(rest, product=False)
    compiled = later.pop(START)
    packs = {
        name: pack(name, archive(compiler.compiled(features.part(product, name))))
        for name in features.needs
    }
    packages = {
        name: archive({path: pyc for path, pyc in compiled.items() if path.startswith(f"{name}/")})
        for name in ("pygame_core", "app")
    }
    interpreter = web.script(tools, sources, "interpreter.js", module=True)
    return {
        "wasm": download("pyodide.asm.wasm", tools.read("pyodide/pyodide.asm.wasm")),
        "stdlib": pack("stdlib", stdlib),
        "packages": {name: pack(name, zipped) for name, zipped in packages.items()},
        "later": {name.replace("_", "-"): pack(name, archive(later[name])) for name in later},
        "features": add_feature_downloads(release, tools, sources, features, packs),
        "loader": pyodide_script("pyodide"),
        "glue": pyodide_script("pyodide.asm"),
        "lock": {"info": json.loads(tools.read("pyodide/pyodide-lock.json"))["info"]},
        "interpreter": release.add_asset("interpreter.js", interpreter),
        "pyscript": add_pyscript(release, tools),
        "data": {
            posixpath.basename(path): download(posixpath.basename(path), content)
            for path, content in data.items()
        },
    }
