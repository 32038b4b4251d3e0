"""Posters at a desk: making one as the dialog does, and handing it to the site's reader."""

import base64
import json
import subprocess
import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from app.features.embeds.posters.art import Art, file_name
from app.features.embeds.posters.draft import Draft
from wartable.bundler.games import game_folders
from wartable.bundler.icons import Icons
from wartable.bundler.sources import installed_sources
from wartable.bundler.toolchain import Toolchain, find_node


def art_path(game: str) -> Path:
    return game_folders(installed_sources().site)[game] / file_name(game)


@cache
def art_of(game: str) -> Art:
    return Art(art_path(game).read_bytes())


def code_of(draft: Draft, language: str = "en") -> str:
    """`language` names the strings that are in use."""
    poster = draft.poster()
    return poster.code(art_of(draft.game), language) if poster else ""


def unpacked(code: str) -> Any:
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(code[2:] + "==")))


def packed(text: str) -> str:
    return "1-" + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


@cache
def _icons() -> dict[str, str]:
    sources = installed_sources()
    return Icons(Toolchain(sources.root)).listed_in(sources.site)


def outcomes(game: str, codes: Sequence[str]) -> list[tuple[str, float]]:
    """For each: `shown`, `refused: …` or `crashed: …`, and the milliseconds that it took."""
    job = {"site": str(installed_sources().site), "art": str(art_path(game)), "icons": _icons()}
    done = subprocess.run(
        [find_node(), str(Path(__file__).with_name("read.mjs"))],
        input=json.dumps(job | {"codes": codes}).encode(),
        stdout=subprocess.PIPE,
        check=True,
    )
    return [(outcome, time) for outcome, time in map(json.loads, done.stdout.splitlines())]
