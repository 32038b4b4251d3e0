"""The editor's field, and its two sheets: the units for a cell, and an army's fallen."""

from app.drawing import widgets
from app.drawing.geometry import Rect, clamp
from app.drawing.palette import INK, VERMILION, Palette
from app.drawing.scene import Action, Button, Scene, item
from app.drawing.shapes import Path, Shape
from app.drawing.view import View
from app.games.to_war.board import cards, table, words
from app.games.to_war.board.layout import layout
from app.games.to_war.board.picker import WHOLE_CARD
from app.games.to_war.board.warriors.figures import figure_of
from app.games.to_war.unit_names import unit_name
from app.text import t
from pygame_core.to_war.armies import Unit
from pygame_core.to_war.field import CELLS
from pygame_core.to_war.rules import Piece, ToWar

_KEY_HEIGHT = 44
_CLOSE = Action(select=())


def field(view: View[ToWar], w: float, h: float, caption: str, last_cell: int) -> Scene:
    """The cell that was edited last is the first choice, so that the focus returns to it."""
    scene, places = table.scene(view, w, h), layout(w, h, view.viewer)
    scene.buttons, scene.spots = [], []
    widgets.add_caption(scene, places.caption, caption, clamp(places.caption.h * 0.3, 15, 20))
    for cell in [*range(last_cell, len(CELLS)), *range(last_cell)]:
        rect, label = places.cells[cell], words.explain(view, f"cell {cell}")
        if view.state.field[cell] is None:
            scene.add(item(f"plus-{cell}", rect.middle(20, 20), _plus))
        scene.buttons.append(Button(rect, label, Action(select=("cell", str(cell)))))
    for seat, rect in enumerate(places.piles):
        label = f"{words.piles(view, view.state, seat)} {t('war.edit.mark')}"
        scene.buttons.append(Button(rect, label, Action(select=("fallen", str(seat)))))
    mark = Action(select=("fallen", str(view.viewer)))
    widgets.add_key(scene, Button(places.key, t("war.edit.mark"), mark, ("f",)), t("war.fallen"))
    return scene


def units_for_cell(view: View[ToWar], w: float, h: float, cell: int) -> Scene:
    """Both armies, each on the side where it is on the field."""
    state, standing = view.state, view.state.field[cell]
    scene, area, keys = _sheet(w, h)
    halves = area.grid(2, 1, 6) if area.w > area.h * 1.7 else area.grid(1, 2, 4)
    for seat, half in zip((1 - view.viewer, view.viewer), halves, strict=True):
        heading, rest = half.split_top(20, 4)
        title = t("war.edit.for_cell", name=view.names[seat], cell=CELLS[cell])
        scene.add(item(f"caption-{seat}", heading, widgets.caption, title, 16))
        units = state.armies[seat].units
        for kind, (unit, rect) in enumerate(zip(units, _slots(rest, len(units), 1.2), strict=True)):
            left, is_here = state.reserves[seat].count(unit), standing == Piece(seat, unit)
            if is_here:
                scene.add(item("standing", rect.inset(-1), widgets.glow, 6))
            _add_unit(scene, view, rect, seat, unit, f"×{left}", INK, bool(left or is_here))
            if left or is_here:
                details = {"name": view.names[seat], "unit": words.unit_label(unit), "left": left}
                action = Action(f"place {cell} {seat} {kind}")
                scene.buttons.append(Button(rect, t("war.edit.place", **details), action))
    if standing:
        empty = Button(keys[0], t("war.edit.remove"), Action(f"empty {cell}"), ("Delete",))
        widgets.add_key(scene, empty)
    widgets.add_back(scene, keys[1], ())
    return scene


def fallen(view: View[ToWar], w: float, h: float, seat: int) -> Scene:
    state, units = view.state, view.state.armies[seat].units
    scene, area, keys = _sheet(w, h)
    heading, rest = area.split_top(26, 4)
    counts = {"fallen": len(state.discards[seat]), "reserve": len(state.reserves[seat])}
    widgets.add_caption(scene, heading, t("war.edit.fallen", name=view.names[seat], **counts), 17)
    for kind, (unit, slot) in enumerate(zip(units, _slots(rest, len(units), 1.7), strict=True)):
        less, rect = slot.split_right(clamp(slot.w * 0.3, 36, 52), 2)
        count, has_more = state.discards[seat].count(unit), unit in state.reserves[seat]
        _add_unit(scene, view, rect, seat, unit, str(count), VERMILION if count else INK, has_more)
        less = less.middle(less.w, min(less.h, 56))
        scene.add(item(f"less-{kind}", less, widgets.key, "−", False))
        if not count:
            scene.add(item(f"none-{kind}", less, widgets.haze))
        # Both stay when they have nothing to do, so that the focus does.
        for verb, spot in (("fall", rect), ("revive", less)):
            label = f"{tally(state, seat, unit)} {t(f'war.edit.{verb}')}"
            scene.buttons.append(Button(spot, label, Action(f"{verb} {seat} {kind}"), repeats=True))
    other = t("war.edit.other", name=view.names[1 - seat])
    widgets.add_key(scene, Button(keys[0], other, Action(select=("fallen", str(1 - seat))), ("f",)))
    widgets.add_key(scene, Button(keys[1], t("war.close"), _CLOSE, widgets.BACK_KEYS, False))
    return scene


def tally(state: ToWar, seat: int, unit: Unit) -> str:
    count, left = state.discards[seat].count(unit), state.reserves[seat].count(unit)
    return t("war.edit.tally", unit=unit_name(unit), fallen=count, reserve=left)


def _sheet(w: float, h: float) -> tuple[Scene, Rect, list[Rect]]:
    """A tray, the room on it, and the places of two keys."""
    scene, tray = Scene(), Rect(0, 0, w, h).middle(min(w - 6, 760), min(h - 8, 680))
    scene.add(item("sheet", tray, widgets.tray))
    scene.spots += [(Rect(0, 0, w, h), _CLOSE), (tray, Action())]
    keys, area = tray.inset(8).split_bottom(_KEY_HEIGHT, 6)
    return scene, area, keys.middle(min(keys.w, 420), keys.h).grid(2, 1, 8)


def _slots(area: Rect, count: int, aspect: float) -> list[Rect]:
    return area.packed(count, 7, 120, aspect)


def _add_unit(
    scene: Scene,
    view: View[ToWar],
    rect: Rect,
    seat: int,
    unit: Unit,
    tag: str,
    tag_fill: str,
    is_available: bool,
) -> None:
    id = f"{seat}-{unit.name}"
    if rect.w >= WHOLE_CARD[0] and rect.h >= WHOLE_CARD[1]:
        scene.add(item(f"mount-{id}", rect.inset(-0.7), widgets.mount))
        scene.add(cards.unit_item(f"pick-{id}", rect, view, seat, unit, True))
    else:
        figure = figure_of(view.state.armies[seat], unit)
        scene.add(item(f"pick-{id}", rect, cards.token, view.colours[seat], unit, figure))
    if not is_available:
        scene.add(item(f"spent-{id}", rect, widgets.haze))
    corner = Rect(rect.x + rect.w * 0.72 - 13, rect.y - 5, 26, 18 if rect.h >= 54 else 14)
    scene.add(item(f"count-{id}", corner, widgets.tag, tag, tag_fill))


def _plus(p: Palette, w: float, h: float) -> list[Shape]:
    return [Path(f"M0 {h / 2}H{w}M{w / 2} 0V{h}", "", p.soft, 2.5)]
