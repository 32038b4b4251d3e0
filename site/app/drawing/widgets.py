"""Pictures that both boards use: trays, name plates, buttons and marks."""

from app.drawing.emblems import banner, emblem
from app.drawing.geometry import Rect, clamp
from app.drawing.palette import GOLD, INK, LIT, PAPER, Palette
from app.drawing.scene import Action, Button, Scene, item
from app.drawing.shapes import Group, Icon, Path, Shape, Text, box, disc
from app.text import t

BACK_KEYS = ("Escape", "Backspace")


def raised(p: Palette, w: float, h: float, radius: float, fill: str, edge: str) -> list[Shape]:
    return [
        Path(box(0, 2, w, h, radius), p.shadow),
        Path(box(0.5, 0.5, w - 1, h - 1, radius), fill, edge),
    ]


def tray(p: Palette, w: float, h: float) -> list[Shape]:
    """A lacquered tray with a pattern of waves."""
    wave = "a20 20 0 0 1 34 0m-28 0a13 13 0 0 1 22 0m-16 0a6 6 0 0 1 10 0m12 0"
    row = wave * int(w / 34 + 2)
    waves = "".join(f"M{-17 * (n % 2)} {n * 12}{row}" for n in range(1, int(h / 12) + 2))
    return [
        *raised(p, w, h, 10, p.tray, p.edge),
        Group([Path(waves, "", p.tray_pattern)], clip=box(3, 3, w - 6, h - 6, 8)),
        Path(box(3, 3, w - 6, h - 6, 8), "", GOLD + "70"),
    ]


def roundel(seat: int, x: float, y: float, radius: float, pale: bool = True) -> list[Shape]:
    """A player's emblem in a disc."""
    ground, figure = (PAPER, banner(seat)) if pale else (banner(seat), PAPER)
    return [Path(disc(x, y, radius), ground), Icon(emblem(seat)[0], x, y, radius * 1.42, figure)]


def plate(
    p: Palette, w: float, h: float, seat: int, name: str, score: int, active: bool, note: str
) -> list[Shape]:
    """A player. The one to move is filled with their colour, and edged with gold."""
    ink = PAPER if active else p.text
    shapes = raised(p, w, h, 7, banner(seat) if active else p.card, p.edge if active else p.rule)
    if active:
        shapes.append(Path(box(0, 0, w, h, 7), "", GOLD, 2.5))
    if w < 112:
        upper = h - 15
        radius = min(upper / 2 - 2, w / 4 - 2)
        return [
            *shapes,
            *roundel(seat, w * 0.28, upper / 2 + 1, radius, active),
            Text(str(score), w * 0.73, upper / 2 + 1, min(22, upper * 0.8), ink, w * 0.42, "serif"),
            Text(name, w / 2, h - 9, 13, ink, w - 4),
        ]
    radius = min(h / 2 - 5, w / 9)
    left, figure = 2 * radius + 11, clamp(min(h * 0.58, w / 6), 16, 30)
    room = w - left - figure * 1.2 - 9
    shapes += roundel(seat, radius + 6, h / 2, radius, active)
    shapes.append(Text(str(score), w - 8, h / 2, figure, ink, figure * 1.2, "serif", "right"))
    size = clamp(h * 0.37, 14, 19)
    if h < 36 or room < 66:
        return [*shapes, Text(name, left, h / 2, size, ink, room, "serif", "left")]
    return [
        *shapes,
        Text(name, left, h * 0.32, size, ink, room, "serif", "left"),
        Text(note, left, h * 0.72, size - 2, PAPER if active else p.soft, room, "plain", "left"),
    ]


def key(p: Palette, w: float, h: float, label: str, primary: bool) -> list[Shape]:
    fill, ink = (p.accent, p.on_accent) if primary else ("#e4d5b2" if p.dark else PAPER, INK)
    size = clamp(min(h * 0.42, w * 0.17), 14, 22) + 3 * (len(label) < 7 and w < 120)
    return [
        *raised(p, w, h, 8, fill, p.edge),
        Path(box(3, 3, w - 6, h - 6, 5.5), "", ink + "55"),
        Text(label, w / 2, h / 2, size, ink, w - 12, "serif", lines=2 if h >= 36 else 1),
    ]


def add_key(scene: Scene, button: Button, label: str = "", primary: bool = False) -> None:
    """A button that is drawn as one. Named by its words, it goes as soon as they are untrue."""
    label = label or button.label
    scene.add(item(f"key-{label}", button.rect, key, label, primary))
    scene.buttons.append(button)


def add_back(scene: Scene, rect: Rect, selection: tuple[str, ...], repeats: bool = False) -> None:
    back = Button(rect, t("board.back"), Action(select=selection), BACK_KEYS, False, repeats)
    add_key(scene, back)


def add_caption(scene: Scene, rect: Rect, text: str, size: float) -> None:
    if text:
        scene.add(item(f"caption-{text}", rect, caption, text, size))


def caption(p: Palette, w: float, h: float, text: str, size: float) -> list[Shape]:
    """Words on a tray."""
    lines = max(1, min(4, int(h / (size * 1.1))))
    return [Text(text, w / 2, h / 2, size, PAPER, w - 4, lines=lines)]


def glow(p: Palette, w: float, h: float, radius: float) -> list[Shape]:
    """Around what can be chosen, or has been."""
    ring = box(-0.5, -0.5, w + 1, h + 1, radius)
    edge = LIT + "50" if p.dark else "#8a2a16"
    return [Path(ring, "", edge, 7 if p.dark else 6), Path(ring, "", LIT, 3.6)]


def haze(p: Palette, w: float, h: float) -> list[Shape]:
    """Over what cannot be chosen."""
    return [Path(box(-0.5, -0.5, w + 1, h + 2.5, 5), "#16100ea0" if p.dark else "#e7dabb9c")]


def mount(p: Palette, w: float, h: float) -> list[Shape]:
    """A pale rim that lifts a card of any colour off the tray."""
    return [Path(box(-0.5, -0.5, w + 1, h + 1, 6), "", GOLD if p.dark else PAPER, 1.6)]


def tag(p: Palette, w: float, h: float, text: str, fill: str) -> list[Shape]:
    return [
        Path(box(0, 0, w, h, h / 2), fill, PAPER, 1.2),
        Text(text, w / 2, h / 2, max(12, h * 0.7), PAPER, w - 5, "serif"),
    ]


def hinted(label: str, is_hint: bool) -> str:
    return t("board.hinted", label=label) if is_hint else label


def seal(p: Palette, w: float, h: float, text: str, fill: str) -> list[Shape]:
    """A word stamped at a slant."""
    x, y = 4 - w / 2, 3 - h / 2
    stamp: list[Shape] = [
        Path(box(x, y + 2, -2 * x, -2 * y, 4), p.shadow),
        Path(box(x, y, -2 * x, -2 * y, 4), fill, PAPER, 1.5),
        Path(box(x + 3.5, y + 3.5, -2 * x - 7, -2 * y - 7, 2), "", PAPER + "99"),
        Text(text, 0, 0, max(13, h * 0.48), PAPER, w - 20, "serif"),
    ]
    return [Group(stamp, w / 2, h / 2, angle=-0.07)]


def cross(p: Palette, w: float, h: float) -> list[Shape]:
    near, far = w * 0.33, w * 0.67
    return [
        Path(disc(w / 2, h / 2, w / 2), PAPER, INK, 1.2),
        Path(f"M{near} {near}L{far} {far}M{near} {far}L{far} {near}", "", INK, 2.2),
    ]


def waiting(p: Palette, w: float, h: float, seat: int) -> list[Shape]:
    """In a key's place while there is nothing to press: whose dice these are."""
    radius = h * 0.4
    return [
        Path(disc(w / 2, h / 2, radius + 1.5), GOLD),
        *roundel(seat, w / 2, h / 2, radius, False),
    ]
