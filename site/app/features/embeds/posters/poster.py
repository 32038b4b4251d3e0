"""A position as the code that follows `&poster=`. poster_scripts/description.js reads it."""

import json
import zlib
from binascii import b2a_base64
from typing import NamedTuple

from app.bidi import isolated
from app.drawing.emblems import emblem
from app.drawing.scene import Scene
from app.drawing.view import View
from app.features.embeds.posters.art import Art
from app.features.embeds.posters.rows import placed
from app.features.embeds.stored import position_key
from app.games import board_for
from pygame_core import State

VERSION = 1
LONGEST_CODE = 32_000
STAGE_HEIGHT = 500
WIDTHS = {0: 328, 350: 360, 400: 412, 480: 500, 576: 620, 680: 720, 810: 880}
"""The widths that a board is laid out for, each by the narrowest frame that it serves."""
_FOR_ADDRESSES = str.maketrans("+/", "-_", "=\n")


class Poster(NamedTuple):
    game: str
    view: View[State]
    status: tuple[str, str, str]
    """The headline, what follows it, and the last thing that happened."""
    footer: tuple[int, str, str] = (0, "", "")
    """The height of what the live screen has under its board, words to put there, and the name
    of a button that steps on."""

    def scenes(self) -> list[Scene]:
        board = board_for(self.game)
        return [board.scene(self.view, width, STAGE_HEIGHT, False) for width in WIDTHS.values()]

    def code(self, art: Art, language: str) -> str:
        """Empty if it would be too long, as it is without the game's art."""
        text = json.dumps(self._described(art, language), separators=(",", ":"))
        packed = b2a_base64(zlib.compress(text.encode(), 9)).decode()
        code = f"{VERSION}-{packed.translate(_FOR_ADDRESSES)}"
        return code if len(code) <= LONGEST_CODE else ""

    def _described(self, art: Art, language: str) -> dict[str, object]:
        state, colour = self.view.state, self.view.colours[self.view.state.mover]
        choices: dict[tuple[str, str], int] = {}
        layouts = []
        for (narrowest, width), scene in zip(WIDTHS.items(), self.scenes(), strict=True):
            spots = [
                (choices.setdefault((b.value, b.label), len(choices)), *map(round, b.rect))
                for b in scene.buttons
                if b.is_choice
            ]
            rows = art.all_shortened(map(placed, scene.items))
            layouts.append((narrowest, width, STAGE_HEIGHT, rows, spots))
        board = board_for(self.game)
        return {
            "language": language,
            "position": position_key(state),
            "mover": None if self.view.over else (colour, emblem(colour)[0]),
            "status": [*map(isolated, self.status)],
            "text": (board.outline or board.describe)(self.view),
            "footer": (self.footer[0], *map(isolated, self.footer[1:])),
            "choices": [*choices],
            "layouts": layouts,
        }
