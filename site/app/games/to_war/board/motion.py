"""How each event of To War! moves the table."""

from app.drawing.animation import FADE, Motion, Pose, pose, stamp_down, still, turn_over
from app.drawing.geometry import Rect
from app.drawing.scene import Item, Scene
from pygame_core.match import Step
from pygame_core.to_war.field import HOME
from pygame_core.to_war.rules import ToWar, path_of

ENTRY = 0.3
STRIDE = 0.24
RIPPLE = 0.11
FIGHT = 0.38
Items = dict[str, Item]


def motion_of(step: Step[ToWar], before: Scene, after: Scene) -> Motion:
    motion, old, new = Motion(), before.by_id(), after.by_id()
    state = step.before
    if step.is_move:
        _march(motion, state, step.event, old, new)
    elif step.is_chance and state.turn:
        motion.tracks["hand"] = turn_over(old["hand"], new["hand"], 0, 0.3)
        motion.wait = 0.15
        motion.sounds.append((0, "card"))
    elif step.is_chance:
        for order, cell in enumerate(HOME[state.mover]):
            card, start = new[f"unit-{cell}"], order * 0.06
            if card.id not in old:
                dealt = pose(start, card, old["hand"].rect, alpha=0), pose(start + ENTRY, card)
                motion.tracks[card.id] = dealt
                motion.sounds.append((start, "card"))
    return motion


def _march(motion: Motion, state: ToWar, march: str, old: Items, new: Items) -> None:
    """Each unit sets off just before the one behind it arrives, unless it has moved already."""
    path = path_of(march)
    result = state.outcome(path).result
    sources = [old["hand"], *(old[f"unit-{cell}"] for cell in path[:-1])]
    if "pushed" not in old:
        sources[0] = _entering(motion, old, new, path[0])
    start = arrival = 0.0
    for order, (source, cell) in enumerate(zip(sources, path, strict=True)):
        id = f"unit-{cell}"
        arrival = start + (STRIDE if order else ENTRY)
        if cell == path[-1] and result in ("wins", "loses", "ties"):
            arrival = _fight(motion, source, old[id], new, result, start)
        elif source.rect == new[id].rect:
            motion.tracks[id] = still(new[id])
            continue
        else:
            card = new[id]
            motion.tracks[id] = pose(start, card, source.rect), pose(arrival, card)
            motion.sounds.append((arrival - 0.05, "step"))
        start = arrival - STRIDE + RIPPLE
    if result == "breaks":
        arrival = _break_through(motion, old[f"unit-{path[-1]}"], new, start)
    motion.wait = arrival - 0.05
    motion.tracks["hand"] = _appear(new["hand"], arrival)


def _entering(motion: Motion, old: Items, new: Items, cell: int) -> Item:
    """The drawn card where it starts: the far side's comes out of its camp, not over the field."""
    hand, entry = old["hand"], new.get(f"unit-{cell}") or old[f"unit-{cell}"]
    if entry.rect.centre[1] > new["ground"].rect.centre[1]:
        return hand
    motion.tracks["played"] = pose(0, hand), pose(FADE, hand, alpha=0)
    card = hand.picture._replace(
        w=entry.picture.w, h=entry.picture.h, details=(*hand.picture.details[:-1], False)
    )
    return Item("hand", entry.rect.moved(0, -entry.rect.h * 0.8), card)


def _appear(shown: Item, time: float) -> tuple[Pose, ...]:
    return pose(time - 0.1, shown, alpha=0), pose(time + 0.1, shown)


def _between(origin: Rect, target: Rect, share: float) -> Rect:
    (x, y), (far_x, far_y) = origin.centre, target.centre
    return target.moved((x - far_x) * (1 - share), (y - far_y) * (1 - share))


def _fight(
    motion: Motion, attacker: Item, defender: Item, new: Items, result: str, start: float
) -> float:
    cell = defender.rect
    if attacker.rect.w < cell.w and attacker.id != "hand":
        # It was lifted, and is put down again at its full size.
        full = attacker.picture._replace(w=defender.picture.w, h=defender.picture.h)
        attacker = Item(attacker.id, attacker.rect.middle(cell.w, cell.h), full)
    hit, decided = start + STRIDE, start + STRIDE + FIGHT
    end = decided + 0.28
    braced = _between(attacker.rect, cell, 0.5)
    charge = [
        pose(start, attacker),
        pose(hit, attacker, _between(attacker.rect, cell, 0.75), scale=1.06),
        pose(hit + 0.14, attacker, braced),
        pose(decided, attacker, braced),
    ]
    stand = [
        pose(hit - 0.03, defender),
        pose(hit + 0.05, defender, angle=0.07),
        pose(hit + 0.14, defender),
    ]
    if result != "loses":
        stand += [pose(decided, defender), pose(end, defender, scale=0.55, angle=0.5, alpha=0)]
    motion.tracks[defender.id] = stand
    if result == "wins":
        # The new scene's card takes over from the charging one, which was drawn on top.
        charge += [pose(end, attacker, cell), pose(end + 0.01, attacker, cell, alpha=0)]
        motion.tracks["fallen"] = stand
        motion.tracks[defender.id] = (
            pose(end - 0.01, new[defender.id], alpha=0),
            pose(end, new[defender.id]),
        )
    else:
        charge.append(pose(end, attacker, braced, scale=0.55, angle=-0.5, alpha=0))
    motion.tracks["charge"] = charge
    if numbers := new.get("clash"):
        motion.tracks["clash"] = pose(end - 0.01, numbers, alpha=0), pose(end, numbers)
        # While the cards meet, the numbers are shown large between them.
        spot = _between(attacker.rect, cell, 0.75).middle(108, 40)
        large = Item("numbers", spot, numbers.picture._replace(w=108, h=40))
        motion.tracks["numbers"] = (
            pose(hit - 0.05, large, scale=0.4, alpha=0),
            pose(hit + 0.1, large),
            pose(decided, large),
            pose(end, large, numbers.rect),
            pose(end + 0.02, large, numbers.rect, alpha=0),
        )
    motion.sounds.append((hit, "clash"))
    return end


def _break_through(motion: Motion, card: Item, new: Items, start: float) -> float:
    forward = -1 if card.rect.centre[1] < new["ground"].rect.centre[1] else 1
    beyond = card.rect.moved(0, forward * card.rect.h * 0.7)
    motion.tracks["victor"] = (
        pose(start, card),
        pose(start + 0.35, card, beyond, scale=1.15),
        pose(start + 0.6, card, beyond, scale=1.3, alpha=0),
    )
    if "seal" in new:
        motion.tracks["seal"] = stamp_down(new["seal"], start + 0.4)
    motion.sounds.append((start + 0.4, "unite"))
    return start + 0.65
