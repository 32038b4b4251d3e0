"""Setting up Age of War on the board: choose a player, and tap the castles that they hold."""

from collections.abc import Sequence

from app.drawing import widgets
from app.drawing.emblems import banner
from app.drawing.geometry import Rect, clamp
from app.drawing.palette import INK, PAPER, Palette
from app.drawing.scene import Action, Button, Scene, item
from app.drawing.shapes import Icon, Shape, Text
from app.drawing.view import Selection, View
from app.games.age_of_war.board.layout import layout
from app.games.age_of_war.board.table import add_castles_and_players
from app.games.age_of_war.options import AgeOfWarOptions
from app.markup import Child
from app.play.starting.set_ups import ONCE
from app.text import explain, t
from app.ui.controls import labelled, select
from app.ui.editor import Editor
from pygame_core import Match, Refusal
from pygame_core.age_of_war import GAME
from pygame_core.age_of_war.castles import CASTLE_INDEX, CASTLES
from pygame_core.age_of_war.rules import CENTRE, AgeOfWar

_RECEIVER = ONCE + "receiver"


class AgeOfWarEditor(Editor):
    @property
    def _options(self) -> AgeOfWarOptions:
        return AgeOfWarOptions(self.store, self.draft)

    def load(self, match: Match) -> None:
        self.draft["first"] = str(match.state.mover)
        for castle, player in match.state.board().items():
            self.draft[ONCE + castle] = str(int(str(player)) - 1)

    def view(self, names: Sequence[str]) -> View[AgeOfWar]:
        count = len(names)
        state = AgeOfWar(count, self._options.owners(count), self.first(count))
        return View(state, tuple(names), colours=self.colours(count))

    def _receiver(self, count: int) -> int:
        seats = {str(seat): seat for seat in range(CENTRE, count)}
        return seats.get(self.draft.get(_RECEIVER, ""), 0)

    def _holder_after_tap(self, castle: int, count: int) -> int:
        """A second tap takes the first one back."""
        receiver = self._receiver(count)
        return CENTRE if self._options.owners(count)[castle] == receiver else receiver

    def scene(self, names: Sequence[str], selection: Selection, w: float, h: float) -> Scene:
        view, places, scene = self.view(names), layout(w, h, len(names)), Scene()
        add_castles_and_players(scene, view, places)
        scene.spots = [(rect, Action(f"choose {seat}")) for seat, rect in enumerate(places.plates)]
        self._add_receivers(scene, names, places.tray)
        for castle, tile in enumerate(places.tiles):
            name, owner = CASTLES[castle].name, view.state.owners[castle]
            label = _whereabouts(name, owner, names)
            if (holder := self._holder_after_tap(castle, len(names))) != owner:
                tap = "age.edit.put_back" if holder == CENTRE else "age.edit.give"
                label += " " + t(tap, name=names[holder])
            scene.buttons.append(Button(tile, label, Action(f"give {name}")))
        return scene

    def _add_receivers(self, scene: Scene, names: Sequence[str], tray: Rect) -> None:
        scene.add(item("tray", tray, widgets.tray))
        inside = tray.inset(6).moved(0, -1)
        heading, rest = inside.middle(inside.w, min(inside.h, 400)).split_top(20, 2)
        widgets.add_caption(scene, heading, t("age.edit.caption"), 16)
        seats = [*range(len(names)), CENTRE]
        for seat, rect in zip(
            seats, rest.packed(len(seats), 5, 84 if len(seats) > 4 else 72, 1.45), strict=True
        ):
            name = t("age.edit.centre") if seat == CENTRE else names[seat]
            is_chosen = seat == self._receiver(len(names))
            if is_chosen:
                scene.add(item("receiver", rect.inset(-1), widgets.glow, 8))
            colour = CENTRE if seat == CENTRE else self.colours(len(names))[seat]
            scene.add(item(f"key-{seat}", rect, _receiver_key, colour, name, is_chosen))
            label = t("age.edit.chosen" if is_chosen else "age.edit.choose", name=name)
            scene.buttons.append(Button(rect, label, Action(f"choose {seat}"), (str(seat + 1),)))

    def edit(self, command: str, names: Sequence[str]) -> tuple[str, Selection]:
        verb, subject = command.split(" ")
        if verb == "choose":
            self.draft[_RECEIVER] = subject
            return self.prompt(names, ()), ()
        holder = self._holder_after_tap(CASTLE_INDEX[subject], len(names))
        self.draft[ONCE + subject] = "" if holder == CENTRE else str(holder)
        return _whereabouts(subject, holder, names), ()

    def prompt(self, names: Sequence[str], selection: Selection) -> str:
        receiver = self._receiver(len(names))
        if receiver == CENTRE:
            return t("age.edit.prompt_centre")
        return t("age.edit.prompt", name=names[receiver])

    def problem(self, names: Sequence[str]) -> str:
        try:
            GAME.start(len(names), self._options.options(len(names)))
        except Refusal as refusal:
            return explain(refusal)
        return ""

    def fields(self, names: Sequence[str], in_set_up: bool) -> Child:
        counts = {str(count): str(count) for count in GAME.seat_counts}
        return [
            not in_set_up
            and labelled(t("setup.players"), select("count", counts, str(len(names)))),
            self.first_field(t("age.edit.mover"), names),
        ]


def _whereabouts(castle: str, owner: int, names: Sequence[str]) -> str:
    if owner == CENTRE:
        return t("age.edit.free", castle=castle)
    return t("age.edit.held", castle=castle, name=names[owner])


def _receiver_key(
    p: Palette, w: float, h: float, colour: int, name: str, is_chosen: bool
) -> list[Shape]:
    cloth = INK if colour == CENTRE else banner(colour)
    fill, ink = (cloth, PAPER) if is_chosen else ("#e4d5b2" if p.dark else PAPER, INK)
    size = clamp(h * 0.26, 13, 17)
    radius = (h - size - 10) / 2
    emblem: list[Shape] = [Icon("pagoda", w / 2, radius + 4, radius * 2, ink)]
    return [
        *widgets.raised(p, w, h, 8, fill, p.edge),
        *(
            emblem
            if colour == CENTRE
            else widgets.roundel(colour, w / 2, radius + 4, radius, is_chosen)
        ),
        Text(name, w / 2, h - size / 2 - 3, size, ink, w - 6),
    ]
