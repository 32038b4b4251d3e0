"""Plays tracks on the canvas, redrawing only what moves, and no frame once they have ended."""

from collections.abc import Sequence
from math import cos, sin
from typing import Any

import js
from pyodide.ffi import create_proxy

from app.boards.film import Pose, Track, pose_at
from app.boards.scene import Picture
from app.canvas import sound
from app.canvas.sprites import Sprite, Sprites

# The first frame is drawn at once and already shows some motion, so that a tap is felt.
HEAD_START = 0.02
Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom, in device pixels."""


class Layer:
    """A track, and where it is now."""

    __slots__ = ("bounds", "canvas", "matrix", "pose", "track")
    pose: Pose
    canvas: Any
    bounds: Bounds
    matrix: tuple[float, ...] | None
    """None for a sprite that lies square on the pixels, and so stays sharp."""

    def __init__(self, track: Track) -> None:
        self.track = track

    def place(self, pose: Pose, sprite: Sprite, ratio: float) -> None:
        _, _, x, y, scale_x, scale_y, angle, _ = self.pose = pose
        self.canvas, w, h = sprite
        x, y = x * ratio, y * ratio
        if scale_x == scale_y == 1 and not angle:
            left, top = round(x - w / 2), round(y - h / 2)
            self.matrix, self.bounds = None, (left, top, left + w, top + h)
            return
        a, b = cos(angle) * scale_x, sin(angle) * scale_x
        c, d = -sin(angle) * scale_y, cos(angle) * scale_y
        self.matrix = a, b, c, d, x - (a * w + c * h) / 2, y - (b * w + d * h) / 2
        across, down = (abs(a) * w + abs(c) * h) / 2 + 1, (abs(b) * w + abs(d) * h) / 2 + 1
        self.bounds = x - across, y - down, x + across, y + down


class Projector:
    def __init__(self, canvas: Any) -> None:
        self._context = canvas.getContext("2d")
        self._canvas = canvas
        self._on_frame = create_proxy(self._frame)
        self._request = 0
        self._size = (0, 0)
        self._ratio = 1.0
        self._sprites: dict[Picture, Sprite] = {}
        self._layers: list[Layer] = []
        self._moving: list[Layer] = []
        self._sounds: list[tuple[float, str]] = []
        self._start = self._speed = self._end = 0.0

    def resize(self, width: int, height: int, ratio: float) -> None:
        """Sets the size in device pixels, and how many of them a scene's pixel takes."""
        self._ratio = ratio
        if self._size != (width, height):
            self._size = self._canvas.width, self._canvas.height = width, height

    def play(
        self,
        tracks: Sequence[Track],
        sprites: Sprites,
        speed: float,
        sounds: Sequence[tuple[float, str]] = (),
    ) -> float:
        """Starts the tracks in place of any others, and returns their seconds."""
        self._cancel()
        # Painting every sprite now keeps the frames short.
        self._sprites = sprites.prepare([pose.picture for track in tracks for pose in track])
        self._layers = [Layer(track) for track in tracks]
        self._moving = [layer for layer in self._layers if len(layer.track) > 1]
        for layer in self._layers:
            pose = pose_at(layer.track, HEAD_START)
            layer.place(pose, self._sprites[pose.picture], self._ratio)
        self._draw((0, 0, *self._size))
        self._end = max([layer.track[-1].time for layer in self._moving], default=0)
        self._sounds, self._speed, self._start = sorted(sounds), speed, js.performance.now()
        if self._moving or sounds:
            self._request = js.requestAnimationFrame(self._on_frame)
        return self._end / speed if self._moving else 0.0

    def finish(self) -> None:
        """Jumps to the end."""
        if self._request:
            self._cancel()
            self._advance(self._end)

    def close(self) -> None:
        self._cancel()
        self._on_frame.destroy()
        self._layers, self._moving, self._sprites = [], [], {}
        self.resize(0, 0, 1)

    def _cancel(self) -> None:
        if self._request:
            js.cancelAnimationFrame(self._request)
            self._request = 0

    def _frame(self, now: float) -> None:
        time = HEAD_START + max(0, now - self._start) / 1000 * self._speed
        self._advance(time)
        while self._sounds and (self._sounds[0][0] <= time or not self._moving):
            sound.play(self._sounds.pop(0)[1])
        self._request = js.requestAnimationFrame(self._on_frame) if self._moving else 0

    def _advance(self, time: float) -> None:
        changed: list[Bounds] = []
        for layer in self._moving:
            pose = pose_at(layer.track, time)
            if pose is not layer.pose:
                changed.append(layer.bounds)
                layer.place(pose, self._sprites[pose.picture], self._ratio)
                changed.append(layer.bounds)
        self._moving = [layer for layer in self._moving if layer.pose is not layer.track[-1]]
        if changed:
            lefts, tops, rights, bottoms = zip(*changed, strict=True)
            self._draw((int(min(lefts)), int(min(tops)), int(max(rights)), int(max(bottoms))))

    def _draw(self, area: Bounds) -> None:
        left, top, right, bottom = area
        context = self._context
        draw, transform = context.drawImage, context.setTransform
        context.save()
        context.beginPath()
        context.rect(left, top, right - left, bottom - top)
        context.clip()
        context.clearRect(left, top, right - left, bottom - top)
        alpha, transformed = 1.0, False
        for layer in self._layers:
            x, y, far_x, far_y = layer.bounds
            if x >= right or far_x <= left or y >= bottom or far_y <= top or not layer.pose.alpha:
                continue
            if layer.pose.alpha != alpha:
                alpha = context.globalAlpha = layer.pose.alpha
            if layer.matrix:
                transform(*layer.matrix)
                draw(layer.canvas, 0, 0)
            else:
                if transformed:
                    transform(1, 0, 0, 1, 0, 0)
                draw(layer.canvas, x, y)
            transformed = layer.matrix is not None
        context.restore()
