"""The files of each feature's download, which site/boot/features.js fetches."""

import json
from collections.abc import Mapping

from wartable.bundler import web
from wartable.bundler.features import Features
from wartable.bundler.languages import read_languages
from wartable.bundler.release import Release
from wartable.bundler.sources import Sources
from wartable.bundler.toolchain import Toolchain


def add_feature_downloads(
    release: Release,
    tools: Toolchain,
    sources: Sources,
    features: Features,
    packs: Mapping[str, object],
) -> dict[str, object]:
    """`packs` describes their Python. Returns what the boot script must know about them."""
    described: dict[str, object] = {}
    for name, needs in features.needs.items():
        folder, files = features.folder(name), dict[str, bytes]()
        if strings := read_languages(sources.site, features, name):
            files["strings.json"] = json.dumps(strings, ensure_ascii=False, sort_keys=True).encode()
        if (styles := folder / "styles.css").exists():
            files["styles.css"] = web.minified_css(tools, styles.read_text(encoding="utf-8"))
        if (script := folder / "scripts" / "index.js").exists():
            files["script.js"] = web.script(tools, sources, script, module=True)
        described[name] = {"needs": needs, "python": packs[name]} | {
            file.partition(".")[0]: release.add_asset(f"{name}-{file}", data)
            for file, data in files.items()
        }
    return described
