"""The tray: the dice, the castle that has come forward, and the keys to roll and drop."""

from functools import lru_cache

from app.drawing import widgets
from app.drawing.board import last_step, on_offer
from app.drawing.geometry import Rect, clamp
from app.drawing.palette import INK
from app.drawing.scene import Action, Button, Scene, item
from app.drawing.view import CHANCE, View
from app.games.age_of_war.board import dice, words
from app.games.age_of_war.board.large_card import add_card
from app.games.age_of_war.board.layout import Layout
from app.games.age_of_war.board.offers import Offers
from app.games.age_of_war.board.siege import (
    is_last_throw,
    missed_roll,
    outcome_of,
    shown_siege,
    typed_dice,
)
from app.text import plural, t
from pygame_core.age_of_war.castles import DICE, FACES
from pygame_core.age_of_war.rules import DROP, FAILED, AgeOfWar

_packed = lru_cache(maxsize=32)(Rect.packed)
# With less room than this beside it, the pad for real dice takes the place of the castle.
LOWEST_CARD = 56


def add_tray(scene: Scene, view: View[AgeOfWar], places: Layout, offers: Offers) -> None:
    state, siege = view.state, shown_siege(view)
    scene.add(item("tray", places.tray, widgets.tray))
    scene.spots.append((places.tray, Action(about="dice")))
    panel: Rect | None = places.panel
    entering = view.can_act and view.real_dice and state.chance_due
    if entering:
        pad, panel = places.panel, None
        needed = 44 if pad.w >= 280 else 93
        if siege.castle is not None and pad.h - needed >= LOWEST_CARD:
            pad, panel = pad.split_bottom(clamp(pad.h * 0.38, needed, 170), 5)
        _add_pad(scene, view, state, pad)
    if panel and siege.castle is not None:
        add_card(scene, view, siege, siege.castle, panel, places, offers)
    elif panel and siege.ending:
        scene.add(
            item(
                "seal", panel.middle(min(panel.w, 170), 54), widgets.seal, t("age.seal.failed"), INK
            )
        )

    missed, key = missed_roll(view), places.key
    if state.target is not None and is_last_throw(view):
        from app.games.age_of_war.board import throw

        slots = throw.add_mat(scene, view, state.target, places, offers)
        _, key = throw.keys_in(places)
        _add_dice(scene, view, slots, missed, dice.IN_HAND)
        throw.add_verdict(scene, state, state.target, slots)
    else:
        if entering or siege.castle is not None or siege.ending:
            area, slots = places.row, _packed(places.row, DICE, 3, 52)
            if slots[0].y != slots[-1].y:
                slots = _packed(area, len(missed) or state.dice, 5, slots[0].h)
        else:
            area, slots = places.panel, _spread(places.panel, state, view)
            _add_caption(scene, view, places, offers)
        _add_dice(scene, view, slots, missed)
        if view.can_act and state.chance_due and not view.real_dice:
            scene.spots.append((area, Action(CHANCE)))
    if missed or _is_dropping(view):
        x, y, w, _ = slots[(len(missed) or state.dice) - 1]
        size = clamp(w * 0.36, 18, 32)
        scene.add(item("going", Rect(x + w - size + 3, y - 4, size, size), widgets.cross))
    _add_key(scene, view, state, key, offers)


def _is_dropping(view: View[AgeOfWar]) -> bool:
    """Whether a die is about to go by itself."""
    return not view.can_act and not view.over and view.state.legal() == (DROP,)


def _spread(panel: Rect, state: AgeOfWar, view: View[AgeOfWar]) -> list[Rect]:
    """Places for large dice. Those that a move leaves stay put until they are rolled."""
    step = last_step(view)
    count = (
        state.dice if state.rolled or not step else max(state.dice, len(outcome_of(step).kept) + 1)
    )
    gap = clamp(panel.h * 0.06, 5, 14)
    size = _packed(panel.inset(2), DICE, gap, 78)[0].h
    return _packed(panel.inset(2), count, gap, size)


def _add_caption(scene: Scene, view: View[AgeOfWar], places: Layout, offers: Offers) -> None:
    state, row = view.state, places.row
    text = "" if view.over else plural("age.dice", state.dice)
    if offers:
        text = t("age.caption.line" if places.direct else "age.caption.castle")
        text = t("age.caption.odds") if view.show_odds else text
    widgets.add_caption(scene, row, text, clamp(row.h * 0.3, 15, 19))


def _add_dice(
    scene: Scene, view: View[AgeOfWar], slots: list[Rect], missed: str, unrolled: str = ""
) -> None:
    if view.over:
        return
    if missed:
        for n, (face, slot) in enumerate(zip(missed, slots, strict=False)):
            scene.add(item(f"die-{n}", slot, dice.die, face), item(f"shade-{n}", slot, dice.shade))
        return
    state, step, typed = view.state, last_step(view), typed_dice(view)
    numbers = outcome_of(step).kept if step and step.is_move and state.rolls else range(state.dice)
    faces = state.rolled or typed
    for n, (number, slot) in enumerate(zip(numbers, slots, strict=False)):
        scene.add(item(f"die-{number}", slot, dice.die, faces[n] if n < len(faces) else unrolled))


def _add_pad(scene: Scene, view: View[AgeOfWar], state: AgeOfWar, pad: Rect) -> None:
    typed = typed_dice(view)
    if pad.h >= (76 if pad.w >= 280 else 125):
        heading, pad = pad.middle(pad.w, min(pad.h, 230)).split_top(clamp(pad.h * 0.25, 20, 40))
        widgets.add_caption(scene, heading, t("age.caption.enter"), 16)
    for face, rect in zip(FACES, _packed(pad, len(FACES), 5, 72), strict=True):
        entered = (*typed, face)
        action = Action(select=entered)
        if len(entered) >= state.dice:
            action = Action("roll " + " ".join(sorted(entered[: state.dice])))
        label = t(
            "age.label.face", face=words.face_name(face), number=len(entered), count=state.dice
        )
        scene.add(item(f"pad-{face}", rect, dice.die, face))
        scene.buttons.append(Button(rect, label, action, (face.lower(),), repeats=True))


def _add_key(
    scene: Scene, view: View[AgeOfWar], state: AgeOfWar, rect: Rect, offers: Offers
) -> None:
    typed = typed_dice(view)
    if state.rolled and on_offer(view, DROP):
        label, is_hint = t("age.drop"), view.hint == DROP
        button = Button(rect, widgets.hinted(label, is_hint), Action(DROP), ("d",))
        widgets.add_key(scene, button, label, primary=not offers)
    elif _is_dropping(view) or (missed_roll(view) and (is_last_throw(view) or not view.can_act)):
        notice = t("age.forced.why"), t("age.forced.what")
        scene.add(item("caption-forced", rect, dice.notice, *notice))
    elif not view.can_act or not state.chance_due or is_last_throw(view):
        if not view.over:
            scene.add(item("waiting", rect, widgets.waiting, view.colours[state.mover]))
    elif not view.real_dice:
        button = Button(rect, plural("age.roll_dice", state.dice), Action(CHANCE), ("r",))
        widgets.add_key(scene, button, t("age.roll"), primary=True)
    elif typed:
        widgets.add_back(scene, rect, typed[:-1], repeats=True)
    elif not state.rolls and on_offer(view, FAILED):
        widgets.add_key(scene, Button(rect, t("age.failed"), Action(FAILED), ("f",)))
