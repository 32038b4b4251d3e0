"""Quiet sounds, synthesised: wood, a drum, a gong and a plucked pentatonic string."""

from functools import cache
from typing import Any, NamedTuple

import js
from pyodide.ffi import create_proxy

from app.browser.device import has_been_used

VOLUME = 0.16
SILENT = 0.0001


class Note(NamedTuple):
    start: float
    pitch: float
    seconds: float
    loudness: float = 1
    bend: float = 1
    """The pitch at the end, as a share of the first."""


def _knocks(*hits: tuple[float, float]) -> tuple[Note, ...]:
    return tuple(Note(start, pitch, 0.045, 0.7, 0.6) for start, pitch in hits)


def _tune(pace: float, *pitches: float) -> tuple[Note, ...]:
    return tuple(Note(n * pace, pitch, 0.6, 0.6) for n, pitch in enumerate(pitches))


def _gong(start: float, pitch: float, seconds: float) -> tuple[Note, ...]:
    return tuple(Note(start, pitch * part, seconds, 0.8 / part, 0.98) for part in (1, 2, 2.76, 4.1))


_DRUM = Note(0, 130, 0.3, 1.4, 0.45)
SOUNDS = {
    "roll": _knocks((0, 1250), (0.06, 1600), (0.15, 1100), (0.22, 1450), (0.33, 1300)),
    "place": _knocks((0, 760), (0.05, 940)),
    "step": _knocks((0, 520)),
    "drop": (Note(0, 340, 0.14, 0.8, 0.5),),
    "card": (Note(0, 700, 0.08, 0.4, 1.6),),
    "clash": (_DRUM, Note(0, 2350, 0.22, 0.25), Note(0, 3170, 0.16, 0.2)),
    "take": (_DRUM, *_tune(0.1, 440, 587)),
    "unite": (_DRUM, *_tune(0.09, 440, 587, 659, 880)),
    "steal": (_DRUM._replace(start=0.16), Note(0, 1760, 0.2, 0.4, 0.3), *_gong(0.16, 147, 0.7)),
    "clan": _gong(0, 110, 1.8),
    "duel": (*_gong(0, 98, 1), _DRUM._replace(start=0.14), Note(0.14, 2790, 0.4, 0.25)),
    "breakthrough": (*(_DRUM._replace(start=n * 0.08) for n in range(4)), *_gong(0.32, 147, 1.4)),
    "fail": _tune(0.14, 233, 220),
    "win": (_DRUM, *_tune(0.13, 294, 392, 440, 587, 784, 880)),
    "lose": _tune(0.24, 440, 392, 311, 294),
}

_muted = False


def mute(muted: bool) -> None:
    global _muted
    _muted = muted


def play(name: str) -> None:
    """Browsers allow sound only after a gesture; before one, this does nothing."""
    if not _muted and has_been_used() and hasattr(js, "AudioContext"):
        # In a task of its own: opening the audio device must not hold up a frame.
        js.setTimeout(_player(), 0, name)


@cache
def _player() -> Any:
    return create_proxy(_sound)


@cache
def _audio() -> Any:
    return js.AudioContext.new()


def _sound(name: str) -> None:
    audio = _audio()
    if audio.state != "running":
        audio.resume()
    now = audio.currentTime
    for start, pitch, seconds, loudness, bend in SOUNDS[name]:
        begin, end = now + start, now + start + seconds
        voice, level = audio.createOscillator(), audio.createGain()
        voice.type = "triangle"
        voice.frequency.setValueAtTime(pitch, begin)
        voice.frequency.exponentialRampToValueAtTime(pitch * bend, end)
        level.gain.setValueAtTime(SILENT, begin)
        level.gain.exponentialRampToValueAtTime(VOLUME * loudness, begin + 0.004)
        level.gain.exponentialRampToValueAtTime(SILENT, end)
        voice.connect(level).connect(audio.destination)
        voice.start(begin)
        voice.stop(end)
