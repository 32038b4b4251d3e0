"""How each event of Age of War moves the table."""

from collections.abc import Sequence

from app.drawing.animation import FADE, GLIDE, Motion, Track, pose, stamp_down, turn_over
from app.drawing.geometry import Rect
from app.drawing.scene import Item, Scene, item
from app.games.age_of_war.board import dice
from app.games.age_of_war.board.siege import outcome_of
from pygame_core.age_of_war.castles import CLAN_OF, FACES
from pygame_core.age_of_war.outcomes import Siege
from pygame_core.age_of_war.rules import DROP, AgeOfWar
from pygame_core.match import Step

TRAVEL = 0.36
# In a jump, from one line's dice to the next's.
STAGGER = 0.2
_CARD_PARTS = ("card", "picture-", "name-", "standard", "line-")
_LIGHTS = ("lit-", "forecast-", "haze-", "odds-")
_ON_DICE = ("die-", "shade-", "going")
_TO_SEE_A_MISS = 0.2
Items = dict[str, Item]


def motion_of(step: Step[AgeOfWar], before: Scene, after: Scene) -> Motion:
    motion, old, new = Motion(), before.by_id(), after.by_id()
    if step.is_chance:
        _tumble(motion, step, old, new)
        return motion
    if step.is_move and "going" in new:
        return motion
    # There may be forty of these, and fading them would delay the first frame after a tap.
    motion.tracks |= {id: () for id in old.keys() - new.keys() if id.startswith(_LIGHTS)}
    landed = _move_dice(motion, step, old, new) if step.is_move else GLIDE
    unspent = [old[f"die-{n}"] for n in outcome_of(step).kept if f"die-{n}" in old]
    _conclude(motion, step, old, new, landed, unspent)
    return motion


def jump(steps: Sequence[Step[AgeOfWar]], before: Scene, after: Scene) -> Motion:
    """Several steps of one turn: each filled line gets its dice in turn, and drops pass unseen."""
    motion, old, new = Motion(), before.by_id(), after.by_id()
    last = steps[-1]
    if len(steps) == 2 and last.before.legal() == (DROP,):
        if "going" in new and last.after.rolls:
            _tumble(motion, steps[0], old, new)
            return motion
        if not last.after.rolls:
            _last_miss(motion, last, old, new)
            return motion
    slots = _dice_slots(new) or _dice_slots(old)
    motion.sounds.append((0, "roll"))
    start, landed = 0.1, GLIDE
    for step in steps:
        if step.event.startswith("fill"):
            landed = _throw(motion, step, slots, new, start)
            start += STAGGER
    if last.is_chance:
        _tumble(motion, last, old, new)
        return motion
    _conclude(motion, last, old, new, landed, _unspent(last, slots))
    return motion


def _unspent(step: Step[AgeOfWar], slots: list[Rect]) -> list[Item]:
    """The dice that a move leaves, for a roll that was never on the table."""
    pairs = zip(outcome_of(step).kept, slots, strict=False)
    return [item("", slot, dice.die, step.before.rolled[n]) for n, slot in pairs]


def _dice_slots(items: Items) -> list[Rect]:
    return [shown.rect for id, shown in items.items() if id.startswith("die-")]


def _arrivals(step: Step[AgeOfWar], new: Items) -> tuple[Item | None, list[Item]]:
    """What covers the line that a step fills, and the dice on it, if its castle is in sight."""
    siege = outcome_of(step).siege
    earlier = step.before.laid or ("",) * len(siege.laid)
    place = next(n for n, laid in enumerate(siege.laid) if laid != earlier[n])
    line = f"{siege.castle}-{place}"
    laid = [shown for id, shown in new.items() if id.startswith(f"laid-{line}-")]
    return new.get(f"filled-{line}"), laid


def _cover(motion: Motion, cover: Item | None, start: float) -> None:
    if cover:
        motion.tracks[cover.id] = pose(start + GLIDE, cover, alpha=0), pose(start + TRAVEL, cover)
    motion.sounds.append((start + TRAVEL, "place"))


def _throw(
    motion: Motion, step: Step[AgeOfWar], slots: list[Rect], new: Items, start: float
) -> float:
    """Rolls dice from the tray straight onto their line, and returns when they lie still."""
    cover, laid = _arrivals(step, new)
    for n, die in enumerate(laid):
        slot = slots[n % len(slots)] if slots else die.rect
        motion.tracks[die.id] = (
            pose(start, die, slot, angle=-3, alpha=0),
            pose(start + 0.06, die, slot, scale=1.1, angle=-2.2),
            pose(start + TRAVEL + n * 0.02, die),
        )
    _cover(motion, cover, start)
    return start + TRAVEL + 0.06


def _conclude(
    motion: Motion, step: Step[AgeOfWar], old: Items, new: Items, start: float, unspent: list[Item]
) -> None:
    """Gives the end of a turn its moment."""
    siege = outcome_of(step).siege
    if not siege.ending:
        return
    if f"picture-{siege.castle}" not in old:
        # The castle must be there for its dice, although all else waits for the outcome.
        for id, shown in new.items():
            if id.startswith(_CARD_PARTS):
                motion.tracks[id] = pose(0, shown, alpha=0), pose(FADE, shown)
    if siege.ending == "failed":
        _fail(motion, unspent, new, start)
    elif siege.castle is not None:
        _take(motion, siege, siege.castle, old, new, start)


def _tumble(motion: Motion, step: Step[AgeOfWar], old: Items, new: Items) -> None:
    if "pad-1" in old:
        motion.sounds.append((0, "place"))
        return
    motion.tracks |= {id: () for id in old.keys() - new.keys() if id.startswith(_ON_DICE)}
    thrown = [new[f"die-{n}"] for n in range(step.after.dice)]
    landed = _roll(motion, step.after, old, thrown)
    motion.wait = landed - (0.04 if "throw-mat" in old else 0.15)
    # What marks a die waits for it, although the roll before had the same mark.
    for id in new.keys() & old.keys():
        if id.startswith(_ON_DICE) and id not in motion.tracks:
            motion.tracks[id] = pose(motion.wait, new[id], alpha=0), pose(landed + 0.1, new[id])


def _roll(motion: Motion, state: AgeOfWar, old: Items, thrown: list[Item]) -> float:
    """Returns when the last die lies still. Those on the mat take longer, and land one by one."""
    starts = _dice_slots(old)
    stretch, apart = (1.4, 0.05) if "throw-mat" in old else (1, 0.018)
    for n, die in enumerate(thrown):
        rect, spin, lag = die.rect, 1 if (n + state.rolls) % 2 else -1, n * apart
        start = starts[n] if n < len(starts) else rect
        # Any faces will do on the way, as long as neighbours differ.
        first, second, third = (
            item("", rect, dice.die, FACES[(n * 5 + state.turn + k * 2) % 6]) for k in range(3)
        )
        hop = rect.h * 0.3
        up, down = rect.moved(-spin * hop / 2, -hop), rect.moved(spin * hop / 3, hop / 4)
        motion.tracks[die.id] = (
            pose(0, first, start, angle=-4.2 * spin),
            pose(0.11 * stretch + lag, second, up, scale=1.16, angle=-2.6 * spin),
            pose(0.21 * stretch + lag, third, down, scale=0.94, angle=-1.2 * spin),
            pose(0.3 * stretch + lag, die, rect.moved(0, -hop / 2), scale=1.07, angle=0.22 * spin),
            pose(0.4 * stretch + lag, die),
        )
    motion.sounds.append((0, "roll"))
    return 0.4 * stretch + (len(thrown) - 1) * apart


def _last_miss(motion: Motion, drop: Step[AgeOfWar], old: Items, new: Items) -> None:
    """A roll that ends the turn is thrown where the dice lay, and is seen before it is lost."""
    mat = [shown for id, shown in old.items() if id.startswith("throw-")]
    # Tracks are drawn in the order in which they are first named.
    motion.tracks |= {shown.id: () for shown in mat}
    motion.tracks |= {id: () for id in old.keys() - new.keys() if id.startswith(_ON_DICE)}
    slots = _dice_slots(old)[: drop.before.dice]
    if mat and slots:
        # The die that went before leaves no gap.
        across = old["throw-mat"].rect.centre[0] - (slots[0].x + max(s.right for s in slots)) / 2
        slots = [slot.moved(across, 0) for slot in slots]
    pairs = enumerate(zip(drop.before.rolled, slots, strict=False))
    thrown = [item(f"spent-{n}", slot, dice.die, face) for n, (face, slot) in pairs]
    lost = _roll(motion, drop.before, old, thrown) + (_TO_SEE_A_MISS if mat else 0)
    for die in thrown:
        motion.tracks[die.id] = *motion.tracks[die.id], *_sinking(die, lost)
    for shown in mat:
        motion.tracks[shown.id] = pose(lost + 0.2, shown), pose(lost + 0.4, shown, alpha=0)
    _conclude(motion, drop, old, new, lost, [])


def _move_dice(motion: Motion, step: Step[AgeOfWar], old: Items, new: Items) -> float:
    """Sends the used dice to their line, or off the tray, and returns when they arrive."""
    rolled, kept = step.before.rolled, outcome_of(step).kept
    used = [n for n in range(len(rolled)) if n not in kept and f"die-{n}" in old]
    if not step.event.startswith("fill"):
        for n in used:
            die = old[f"die-{n}"]
            away = die.rect.moved(die.rect.w * 0.5, die.rect.h * 0.9)
            motion.tracks["dropped"] = (
                pose(0, die),
                pose(0.3, die, away, scale=0.6, angle=1.2, alpha=0),
            )
            motion.tracks[die.id] = ()
        motion.sounds.append((0, "drop"))
        return 0.25
    cover, arrivals = _arrivals(step, new)
    for order, die in enumerate(arrivals):
        source = next((n for n in used if (rolled[n],) == die.picture.details), None)
        if source is not None:
            used.remove(source)
            start = old[f"die-{source}"].rect
            motion.tracks[f"die-{source}"] = ()
            motion.tracks[die.id] = pose(0, die, start), pose(TRAVEL + order * 0.04, die)
    _cover(motion, cover, 0)
    return TRAVEL + 0.12


def _end_turn(motion: Motion, new: Items, wait: float) -> None:
    """The next player's dice appear once the turn has been seen to end."""
    motion.wait = wait
    for id, shown in new.items():
        if id.startswith("die-"):
            motion.tracks[id] = pose(wait, shown, scale=0.6, alpha=0), pose(wait + FADE, shown)


def _sinking(die: Item, start: float) -> Track:
    return (
        pose(start, die),
        pose(start + 0.08, die, angle=0.2),
        pose(start + 0.16, die, angle=-0.2),
        pose(start + 0.4, die, die.rect.moved(0, die.rect.h * 0.3), alpha=0),
    )


def _fail(motion: Motion, unspent: list[Item], new: Items, start: float) -> None:
    for n, die in enumerate(unspent):
        # A die without an id was not on the table yet.
        entrance = () if die.id else (pose(start - GLIDE, die, angle=-2, alpha=0),)
        motion.tracks[f"spent-{n}"] = *entrance, *_sinking(die, start)
    if "seal" in new:
        motion.tracks["seal"] = stamp_down(new["seal"], start + 0.1)
    motion.sounds.append((start + 0.1, "fail"))
    _end_turn(motion, new, start + 0.45)


def _take(motion: Motion, siege: Siege, castle: int, old: Items, new: Items, start: float) -> None:
    if "seal" in new:
        motion.tracks["seal"] = stamp_down(new["seal"], start)
    turning = CLAN_OF[castle].castles if siege.ending == "united" else (castle,)
    for order, each in enumerate(sorted(turning, key=lambda other: abs(other - castle))):
        id = f"tile-{each}"
        motion.tracks[id] = turn_over(old[id], new[id], start + order * 0.12, 0.42)
    motion.sounds.append((start, "unite" if siege.ending == "united" else "take"))
    _end_turn(motion, new, start + 0.25 + 0.12 * len(turning))
