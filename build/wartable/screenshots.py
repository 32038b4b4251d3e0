"""Takes the screenshots of the README and the installed app: `python -m wartable.screenshots`."""

import json
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import ViewportSize, sync_playwright

from pygame_core import GAMES, Header, Seat
from pygame_core.link import write_fragment
from wartable import chromium
from wartable.arena import play_out
from wartable.bundler.assemble import build_site
from wartable.bundler.sources import installed_sources
from wartable.server import running

_TIPS = ("steal", "clan", "united", "last", "threat", "breakthrough")
_REGULAR = json.dumps({f"told-{game}-{tip}": "yes" for game in GAMES for tip in _TIPS})
"""The settings of a player who has had the newcomer's tips."""


def position(game: str, seed: int, turn: int) -> str:
    """A link's fragment for the first decision of a turn, where a person takes over from a bot."""
    bots = (Seat("Player", "veteran"), Seat("Veteran", "veteran"))
    whole = play_out(Header(game, bots, seed, GAMES[game].standard_options(seed)), Random(seed))
    decisions = (at for at, step in enumerate(whole.steps) if step.is_move)
    match = whole.copy(next(at for at in decisions if whole.state_at(at).turn == turn))
    match.relabel(match.header._replace(seats=(Seat("Player"), bots[1])))
    return write_fragment(match)


def main() -> None:
    addresses = {
        "age-of-war": f"?theme=light#{position('age-of-war', 12, 17)}",
        "to-war": f"?theme=dark#{position('to-war', 2, 9)}",
        "analysis": f"?theme=dark#analyse-{position('age-of-war', 12, 21)}",
        "puzzle": "?theme=light#puzzles-to-war-2026-12-01",
    }
    sources = installed_sources()
    desk = ViewportSize(width=1280, height=800), 1
    phone = ViewportSize(width=390, height=844), 2
    shots = [
        (sources.root / f"docs/pictures/{name}.jpg", at, *desk) for name, at in addresses.items()
    ]
    shots += [
        (sources.site / "pictures/wide.jpg", addresses["age-of-war"], *desk),
        (sources.site / "pictures/narrow.jpg", addresses["to-war"], *phone),
    ]
    with tempfile.TemporaryDirectory() as site:
        build_site(Path(site))
        with (
            running(Path(site)) as server,
            sync_playwright() as playwright,
            chromium.launch(playwright) as browser,
        ):
            for path, address, size, scale in shots:
                page = browser.new_page(
                    viewport=size, device_scale_factor=scale, locale="en", reduced_motion="reduce"
                )
                page.add_init_script(f"localStorage['wartable.settings'] = '{_REGULAR}'")
                page.goto(server.url + address)
                page.wait_for_selector("[data-choice]", timeout=120_000)
                page.wait_for_timeout(3000)  # For the analysis to fill in.
                page.screenshot(path=path, quality=82)
                print(path)


if __name__ == "__main__":
    main()
