"""Handing a game, or everything, to the player as a link or a file."""

import re
import time

from app.browser import boot, device, page
from app.markup import Child, h
from app.saves.store import Store, fingerprint
from app.text import t
from app.ui.previews import Preview
from pygame_core import Match, Refusal, write_record
from pygame_core.link import write_fragment

_LONGEST_LABEL = 40
_LOOPBACK = re.compile(r"https?://(([^/]+\.)?localhost|127\.[0-9.]+|\[::1\]|0\.0\.0\.0)[:/]")


def fragment_or_nothing(match: Match) -> str:
    """Empty for a game that is too long for a link."""
    try:
        return write_fragment(match)
    except Refusal:
        return ""


def shared_address(preview: Preview, game: str) -> str:
    """What stands before the `#` of a link that is handed to others."""
    return page.public_address() + preview.path(game, boot.language())


def loopback_warning() -> Child:
    return bool(_LOOPBACK.match(page.public_address())) and h("p.tip", t("share.loopback"))


def export_record(match: Match) -> None:
    record, header = write_record(match), match.header
    words = re.findall(r"\w+", header.title or " ".join(seat.name for seat in header.seats))
    label = "-".join(words)[:_LONGEST_LABEL]
    score = "-".join(map(str, match.state.scores()))
    # The fingerprint tells apart games, and moments of one game, that are otherwise alike.
    parts = match.game.name, label, score, device.today(), fingerprint(record)[:4]
    device.download("_".join(filter(None, parts)) + ".txt", record)


def download_backup(store: Store) -> None:
    from app.saves.backup import write_backup

    moment = f"{device.today()}-{time.strftime('%H%M%S')}"
    device.download(f"war-table-backup-{moment}.json", write_backup(store))
