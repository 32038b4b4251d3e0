"""Hands tracks to site/boot/animator.js, which plays them on the canvas."""

from collections.abc import Sequence
from struct import Struct, pack
from typing import Any

import js
from pyodide.ffi import to_js

from app.browser.callbacks import Report, callback
from app.browser.canvas import sound
from app.browser.canvas.sprites import Sprites
from app.drawing.animation import Track
from app.drawing.palette import LIGHT, Palette

_POSE = Struct("<8d").pack


class Animator:
    def __init__(self, canvas: Any, report: Report) -> None:
        self._on_sound = callback(sound.play, report)
        self._player = js.wartable.canvas.createAnimator(canvas, self._on_sound)
        self.sprites = Sprites(self._player, LIGHT, 1)

    def reset(self, width: int, height: int, ratio: float, palette: Palette) -> None:
        """Sets the size in device pixels, and how many of them a scene's pixel takes."""
        self._player.reset(width, height, ratio)
        self.sprites = Sprites(self._player, palette, ratio)

    def play(
        self, tracks: Sequence[Track], speed: float, sounds: Sequence[tuple[float, str]] = ()
    ) -> float:
        """Starts the tracks in place of any others, and returns their seconds."""
        # Painting every sprite now keeps the frames short.
        poses = [pose for track in tracks for pose in track]
        numbers = self.sprites.prepare([pose.picture for pose in poses])
        # As one block of memory: each value that crosses into JavaScript by itself is a call.
        block = b"".join(
            [_POSE(pose[0], n, *pose[2:]) for pose, n in zip(poses, numbers, strict=True)]
        )
        lengths = pack(f"<{len(tracks)}H", *map(len, tracks))
        self._player.play(to_js(block), to_js(lengths), to_js(sorted(sounds)), speed)
        ends = [track[-1].time for track in tracks if len(track) > 1]
        return max(ends) / speed if ends else 0.0

    def finish(self) -> None:
        """Jumps to the end."""
        self._player.finish()

    def close(self) -> None:
        self._player.reset(0, 0, 1)
        self._on_sound.destroy()
