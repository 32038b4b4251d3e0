"""Games to sit down to, and messages as a player with altered software could write them."""

from app.features.online.messages import Message, Statement, history_of, signed_text
from app.saves.store import PREFIX
from pygame_core import read_game
from pygame_core.age_of_war.castles import CASTLES
from pygame_core.link_code import write_code
from wartable.online.simulated_relays import EPOCH, Posted

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def castles(seats=2, bots=(), more=""):
    players = "".join(f"player {n}: {name}\n" for n, name in enumerate(NAMES[:seats], 1))
    levels = "".join(f"bot {seat + 1}: veteran\n" for seat in bots)
    return read_game(f"game: age-of-war\nid: castles01\nseed: 7\n{players}{levels}{more}")


def near_the_end(seats, bots=(), centre=4):
    names = [castle.name for castle in CASTLES[centre:]]
    holds = "".join(f"holds {s + 1}: {', '.join(names[s::seats])}\n" for s in range(seats))
    return castles(seats, bots, holds)


def battle(more="", id="battle001"):
    players = "player 1: Ann\nplayer 2: Bo\narmy 1: north\narmy 2: east\n"
    return read_game(f"game: to-war\nid: {id}\nseed: 7\n{players}{more}")


def agree(players):
    """But for the first dice or card of the turn under way, which only its player has seen."""
    events = []
    for player in players:
        steps = player.match.steps
        events.append(player.match.events[: -1 if steps and steps[-1].is_chance else None])
    return all(each == events[0] for each in events)


def kept(player):
    """The games and rooms that are stored."""
    return player.library.store.items(PREFIX)


def sent(world, name=None, relay=None):
    """When each message came to a relay."""
    offered = (relay or world.relay).offered
    return [time for time, device, _ in offered if name in (None, device)]


def most_in_a_minute(times):
    return max(sum(start <= time <= start + 60 for time in times) for start in times)


def statement(player, match, key=None, **more):
    """That `player` signs for all of `match`, in their own name or under another's `key`."""
    network, room, end = player.network, player.room, len(match.steps)
    plain = Statement(key or room.public_key, position=end, history=history_of(network, match, end))
    plain = plain._replace(**more)
    return plain._replace(signature=network.sign(signed_text(room.id, plain), room.stored.key))


def post(player, text):
    world = player.world
    stamp = EPOCH + int(world.clock.now())
    world.relay.broadcast(Posted(player.room.stored.invitation.secret, "a" * 64, stamp, text))
    world.wait()


def post_game(player, match, *statements):
    post(player, Message(player.room.stored.table, write_code(match), statements).text())


def with_turn(match, pick=0):
    """A copy, one whole turn further on."""
    longer = match.copy()
    while longer.state.turn == match.state.turn:
        if longer.state.chance_due:
            longer.play_chance()
        else:
            longer.play(longer.state.legal()[pick])
    return longer
