"""The scene of To War!: the field, the march being chosen, and the tray with the drawn card."""

from app.drawing import widgets
from app.drawing.board import absence, last_step
from app.drawing.geometry import Rect, clamp
from app.drawing.palette import VERMILION
from app.drawing.scene import Action, Button, Item, Scene, item
from app.drawing.view import CHANCE, View
from app.games.to_war.board import cards, marches, marks, results, words
from app.games.to_war.board.layout import Layout, layout
from app.games.to_war.board.picker import add_picker
from app.games.to_war.board.rosters import add_piles, add_sheet
from app.games.to_war.board.routes import FORECAST_COLOURS, arrows, label_on
from app.text import t
from pygame_core.to_war.field import CELL_INDEX, CELLS, FIRST_ROW
from pygame_core.to_war.rules import Path, ToWar, path_of, spell_march


def scene(view: View[ToWar], width: float, height: float, sheet_open: bool = False) -> Scene:
    state, places = view.state, layout(width, height, view.viewer)
    table = Scene()
    options = marches.options_in(view)
    chosen = marches.chosen_path(view)
    _add_field(table, view, state, places, options, chosen)
    _add_tray(table, view, state, places, chosen)
    if chosen:
        _add_marchers(table, view, places, chosen)
    forecasts = {option.cell for option in options if option.outcome}
    hinted = path_of(view.hint) if view.hint and view.hint in state.legal() else ()
    if not chosen and not hinted:
        _add_last_march(table, view, places, forecasts)
    for cell in state.threats():
        spot = marks.pennant_of(places.cells[cell], places.camps[cell in FIRST_ROW[1]])
        table.add(item(f"threat-{cell}", spot, marks.warning, t("war.threat")))
    if options:
        _add_march(table, view, state, places, chosen, options, hinted)
    elif view.can_act and view.real_dice and state.chance_due:
        add_picker(table, view, state, places)
    if hinted:
        from app.games.to_war.board.hint import add_hint

        add_hint(table, view, places, hinted, chosen, options)
    elif view.spoken_of:
        from app.games.to_war.board.hint import add_rings

        add_rings(table, places, tuple(CELL_INDEX[cell] for cell in view.spoken_of))
    add_piles(table, view, state, places)
    if sheet_open:
        add_sheet(table, view, state, places)
    return table


def _add_field(
    table: Scene,
    view: View[ToWar],
    state: ToWar,
    places: Layout,
    options: list[marches.Option],
    chosen: Path,
) -> None:
    x, y, _, _ = places.ground
    cells, camps = (tuple(r.moved(-x, -y) for r in rects) for rects in (places.cells, places.camps))
    table.add(item("ground", places.ground, marks.ground, cells, camps, CELLS, view.colours[:2]))
    active, scores = view.winners or (state.mover,), state.scores()
    for seat, rect in enumerate(places.plates):
        note = absence(view, seat) or words.army_name(state.armies[seat])
        id, player = f"plate-{seat}", (view.colours[seat], view.names[seat])
        if state.broke_through:
            note = t("war.sheet.broke") if seat in active else note
            table.add(item(id, rect, results.plate, *player, seat in active, note))
        else:
            table.add(item(id, rect, widgets.plate, *player, scores[seat], seat in active, note))
        table.spots.append((rect, Action(about=f"seat {seat}")))
        table.spots.append((places.camps[seat], Action(about="camp")))
    # Both lie under the cards, whose arrows reach over their edges.
    for cell in state.threats():
        table.add(item(f"alarm-{cell}", places.cells[cell].inset(-3.5), marks.alarm))
    for cell, _, _ in options:
        table.add(item(f"glow-{cell}", places.cells[cell].inset(-1), widgets.glow, 6))
    for cell, (piece, rect) in enumerate(zip(state.field, places.cells, strict=True)):
        table.spots.append((rect, Action(about=f"cell {cell}")))
        if piece and cell not in chosen:
            table.add(
                cards.unit_item(f"unit-{cell}", rect, view, *piece, piece.seat == view.viewer)
            )


def _add_marchers(table: Scene, view: View[ToWar], places: Layout, chosen: Path) -> None:
    """Each card has moved one cell on, and the last to be pushed is lifted off its own.

    They keep their ids, and so they glide there, and back.
    """
    state, last = view.state, places.cells[chosen[-1]]
    seat, up = state.mover, state.mover == view.viewer
    lifted = last.middle(last.w * 0.8, last.h * 0.7)
    lifted = lifted._replace(y=last.y - 2 if up else last.bottom + 2 - lifted.h)
    ids = "hand", *(f"unit-{cell}" for cell in chosen)
    rects = *(places.cells[cell] for cell in chosen), lifted
    for count, (id, rect) in enumerate(zip(ids, rects, strict=True)):
        if rect is lifted:
            table.add(
                item(
                    f"lift-{chosen[-1]}",
                    last,
                    marks.lift,
                    Rect(*map(round, lifted.moved(-last.x, -last.y))),
                )
            )
        table.add(cards.unit_item(id, rect, view, seat, state.marcher_after(chosen[:count]), up))


def _add_tray(table: Scene, view: View[ToWar], state: ToWar, places: Layout, chosen: Path) -> None:
    seat = state.mover
    table.add(item("tray", places.tray, widgets.tray))
    table.spots.append((places.tray, Action(about="hand")))
    table.add(item("mount", places.hand.inset(-0.7), widgets.mount))
    if chosen:
        pushed = state.marcher_after(chosen)
        table.add(cards.unit_item("pushed", places.hand, view, seat, pushed, True))
    elif state.drawn:
        table.add(cards.unit_item("hand", places.hand, view, seat, state.drawn, True))
    elif state.broke_through:
        table.add(cards.unit_item("hand", places.hand, view, *state.broke_through, True))
    else:
        colour = view.colours[(view.winners or (seat,))[0]]
        table.add(item("hand", places.hand, cards.card_back, colour))
    may_draw = view.can_act and state.chance_due and not view.real_dice
    caption = places.caption
    if not may_draw and not (view.can_act and view.selection) and places.key.x > caption.right:
        caption = caption._replace(w=places.key.right - caption.x)
    size = clamp(min(caption.h * 0.3, places.tray.w * 0.08), 15, 20)
    widgets.add_caption(table, caption, words.caption(view), size)
    if places.legend:
        table.add(item("legend", places.legend, cards.legend))
    if may_draw:
        label = t("war.draw") if state.turn else t("war.deal")
        widgets.add_key(table, Button(places.key, label, Action(CHANCE), ("r", "d")), primary=True)


def _add_last_march(table: Scene, view: View[ToWar], places: Layout, labelled: set[int]) -> None:
    step = next((s for s in reversed(view.recent) if s.event.startswith("march")), None)
    if step is None:
        return
    before, path = step.before, path_of(step.event)
    table.add(*arrows(places, before.mover, path, 0, "last"))
    result, marcher, defender = before.outcome(path)
    cell = places.cells[path[-1]]
    if defender and (step is last_step(view) or path[-1] not in labelled):
        spot = label_on(view, places, path[-1])
        table.add(item("clash", spot, cards.clash, marcher.attack, defender.counter, result))
    elif result == "breaks":
        spot = places.ground.middle(min(places.ground.w * 0.8, 320), clamp(cell.h * 0.6, 44, 72))
        table.add(item("seal", spot, widgets.seal, t("war.breakthrough"), VERMILION))


def _add_march(
    table: Scene,
    view: View[ToWar],
    state: ToWar,
    places: Layout,
    chosen: Path,
    options: list[marches.Option],
    hint: Path,
) -> None:
    seat = state.mover
    table.add(*arrows(places, seat, chosen, 0, "chosen"))
    for count, cell in enumerate(chosen[:-1], 1):
        if len(state.next_cells(chosen[:count])) > 1:
            table.spots.append(
                (places.cells[cell], Action(select=marches.selection_of(chosen[:count])))
            )
    if chosen:
        back = marches.selection_of(marches.one_choice_back(state, chosen))
        table.spots.append((places.cells[chosen[-1]], Action(select=back)))
    ahead: dict[str, Item] = {}
    for option in options:
        steps = arrows(places, seat, option.path, len(chosen) + 1, "forced")
        steps += arrows(places, seat, (*chosen, option.cell), len(chosen), "offered")
        ahead |= {arrow.id: arrow for arrow in steps}
    table.add(*ahead.values())
    ends = [option.path[-1] for option in options]
    for option in options:
        cell, path, outcome = option
        rect, is_hint = places.cells[cell], hint[: len(path)] == path
        action = Action(spell_march(path)) if outcome else Action(select=marches.selection_of(path))
        if outcome:
            details = *words.forecast_on_card(outcome), FORECAST_COLOURS[outcome.result]
            table.add(
                item(f"forecast-{cell}", label_on(view, places, cell), marks.forecast, *details)
            )
        keys = () if chosen else (str(1 + sum(other.x < rect.x for other in places.cells[:3])),)
        label = widgets.hinted(words.option_label(state, len(chosen), option), is_hint)
        table.buttons.append(Button(rect, label, action, keys))
        if ends.count(path[-1]) == 1:
            table.spots.append((places.cells[path[-1]], action))
    if chosen:
        widgets.add_back(table, places.key, back)
