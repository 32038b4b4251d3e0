"""The throw for a castle's last line: large dice on a mat, what they must show, and the odds."""

from functools import lru_cache

from app.drawing import widgets
from app.drawing.geometry import Rect, clamp
from app.drawing.palette import GOLD, LIT, PAPER, Palette
from app.drawing.scene import Action, Button, Scene, item
from app.drawing.shapes import Group, Path, Shape, Text, box
from app.drawing.view import CHANCE, View
from app.games.age_of_war.board import dice, lines, words
from app.games.age_of_war.board.layout import Layout
from app.games.age_of_war.board.offers import Offers
from app.games.age_of_war.board.siege import is_red, missed_roll
from app.text import percent, plural, t
from pygame_core.age_of_war.castles import CASTLES, DICE, dice_for
from pygame_core.age_of_war.odds import odds_of, throw_odds
from pygame_core.age_of_war.outcomes import siege_of
from pygame_core.age_of_war.rules import AgeOfWar


@lru_cache(maxsize=8)
def _places(places: Layout, count: int) -> tuple[Rect, Rect, list[Rect]]:
    """The mat, its heading and its dice. It leaves the players' scores in sight."""
    first, last = places.mats[0], places.tiles[-1]
    bottom = places.note.y - 5 if places.plates[0].y > places.note.y else places.note.bottom
    area = Rect(first.x, first.y, max(last.right, first.right) - first.x, bottom - first.y)
    # It covers a small table whole, rather than leave slivers of castles.
    mat = area.inset(1) if min(area.w, area.h) < 480 else area.middle(min(area.w - 60, 560), 400)
    heading, floor = mat.inset(12).split_top(clamp(min(mat.h * 0.24, mat.w * 0.21), 44, 84), 14)
    gap = clamp(floor.h * 0.06, 6, 16)
    size = floor.packed(DICE - 1, gap, min(112, floor.w / 3.6))[0].h
    return mat, heading, floor.packed(count, gap, size)


def keys_in(places: Layout) -> tuple[Rect, Rect]:
    """The large key that rolls and then takes, and the other, so that no quick tap drops a die."""
    row, key = places.row, places.key
    return (row, key) if row.y == key.y else (key, row.split_bottom(min(row.h, key.h))[0])


def add_mat(
    scene: Scene, view: View[AgeOfWar], castle: int, places: Layout, offers: Offers
) -> list[Rect]:
    """Everything but the dice, whose places it returns."""
    state, siege = view.state, siege_of(view.state, castle)
    place = siege.laid.index("")
    line = siege.lines[place]
    mat, heading, slots = _places(places, len(state.rolled or missed_roll(view)) or state.dice)
    left, right = heading.split_left(heading.w * 0.52, 8)
    for other, tile in enumerate(places.tiles):
        if other != castle:
            scene.add(item(f"throw-haze-{other}", tile, widgets.haze))
    scene.add(
        item("throw-mat", mat, _mat, round(heading.bottom + 6 - mat.y)),
        item("throw-need", left, _need, t("age.throw.need"), line, is_red(castle, place)),
    )
    key, _ = keys_in(places)
    action = Action(about="dice")
    if not state.rolled:
        now, in_all = percent(throw_odds(state, castle)), percent(odds_of(state, castle))
        rest = t("age.throw.in_all", odds=in_all) if in_all != now else ""
        scene.add(item("throw-odds", right, _odds, now, t("age.throw.now"), rest))
        if view.can_act:
            roll, action = plural("age.roll_dice", state.dice), Action(CHANCE)
            label = t("age.throw.label", roll=roll, line=words.line_name(line), odds=now)
            widgets.add_key(scene, Button(key, label, action, ("r",)), roll, primary=True)
    elif dice_for(line, state.rolled):
        scene.add(item("throw-odds", right, _odds, t("age.throw.hit"), "", ""))
        if offer := offers.get(castle, {}).get(line):
            # Whether to end the game is a real decision, so nothing urges it.
            ends = state.apply(offer.move).over
            take = t("age.throw.end" if ends else "age.throw.take", castle=CASTLES[castle].name)
            button = Button(key, f"{take}. {offer.label}", Action(offer.move), (str(place + 1),))
            widgets.add_key(scene, button, take, primary=not ends)
            action = action if ends else button.action
    scene.spots.append((mat, action))
    return slots


def add_verdict(scene: Scene, state: AgeOfWar, castle: int, slots: list[Rect]) -> None:
    """Over a roll that lies on the mat: the dice that fill the line stand out."""
    (line,) = state.open_lines(castle)
    wanted = dice_for(line, state.rolled)
    for number, (face, slot) in enumerate(zip(state.rolled, slots, strict=False)):
        if face in wanted:
            wanted = wanted.replace(face, "", 1)
            scene.add(item(f"lit-die-{number}", slot, widgets.glow, round(slot.w * 0.2)))
        else:
            scene.add(item(f"shade-{number}", slot, dice.shade))


def _mat(p: Palette, w: float, h: float, rule: int) -> list[Shape]:
    return [
        Path(box(-4, -3, w + 8, h + 9, 14), "#140d0870"),
        *widgets.tray(p, w, h),
        Path(box(0, 0, w, h, 10), "", GOLD, 2),
        Path(f"M14 {rule}H{w - 14}", "", GOLD + "70"),
    ]


def _need(p: Palette, w: float, h: float, heading: str, line: str, red: bool) -> list[Shape]:
    wide = min(h * 1.45, w * 0.6)
    high = min(h, wide / 1.3)
    return [
        Text(heading, (w - wide - 6) / 2, h / 2, h * 0.32, PAPER, w - wide - 8, "serif", lines=2),
        Group(lines.plaque(p, wide, high, line, red, "off"), w - wide, (h - high) / 2),
    ]


def _odds(p: Palette, w: float, h: float, figure: str, meaning: str, rest: str) -> list[Shape]:
    if not meaning:
        return [Text(figure, w / 2, h / 2, h * 0.62, LIT, w, "serif")]
    small, y = clamp(h * 0.23, 13, 18), h * (0.34 if rest else 0.5)
    return [
        Text(figure, w * 0.58, y, h * 0.56, LIT, w * 0.56, "serif", "right"),
        Text(meaning, w * 0.62, y, small, PAPER, w * 0.38, "bold", "left", 2),
        Text(rest, w / 2, h * 0.86, small, "#e6d9b8", w, "plain"),
    ]
