"""Records and links: of whole games, of positions, and with notes."""

import re
from random import Random

from pygame_core import GAMES, Header, Match, Option, Seat, read_game, write_record
from pygame_core.link import read_link, write_fragment
from pygame_core.range_coder import ALPHABET
from pygame_core.seals import seal_of
from pygame_core.study import without_history
from wartable.arena import play_out
from wartable.fuzz.mutation import mutate

REMARKS = (
    *("A bold roll.", "Två rader:\nså här", ": note #1 <b>", "城を取る 🎲", "שלום, Bo!"),
    *('"drop"', "roll 1 2 3", "https://example.org/#g1-abc", "long " * 99),
)


def sample_games(random: Random) -> list[Match]:
    own_units = ("ox x9 3/4 foot sideways", "élan x8 5/1 mounted diagonal")
    custom = (*(Option("unit", 1, unit) for unit in own_units), Option("army", 2, "east 1"))
    set_ups = [(name, game.standard_options(5)) for name, game in GAMES.items()]
    set_ups += [("to-war", custom), ("age-of-war", (Option("holds", 2, "Edo, Gifu"),))]
    seats = (Seat("Åsa", "novice"), Seat("Bo", "novice"))
    games = [
        play_out(Header(name, seats, random.getrandbits(30), options, f"id{number}"), random)
        for number, (name, options) in enumerate(set_ups)
    ]
    short = [game.copy(events) for game in games for events in (0, 5, 25)]
    real = (Match(match.header._replace(seed=None), match.events) for match in short)
    return [*games, *short, *real, *(_sealed_game(game.header, random) for game in games)]


def _sealed_game(header: Header, random: Random) -> Match:
    """One seat is handed over and taken back, and the other resigns."""
    match = Match(header._replace(seats=(Seat("Åsa"), Seat("Bo")), seed=None, sealed=True))
    match.sit_down({seat: seal_of(str(seat)) for seat in (0, 1)})
    for event in ("handover 1 veteran", "return 1", "resign 2"):
        for _ in range(5):
            if match.value_due:
                match.play(match.reveal_event(match.roller, str(match.roller)) or "")
            match.play(match.next_chance() or random.choice(match.state.legal()))
        match.play(event)
    return match


def positions(games: list[Match], random: Random) -> list[Match]:
    """As set-ups with `holds`, or with `field` and `fallen`."""
    cuts = (game.copy(random.randrange(len(game.steps) + 1)) for game in games * 4)
    return [
        without_history(cut.game.teacher(), cut)
        for cut in cuts
        if cut.game.teacher and cut.state.turn and not cut.over
    ]


def with_notes(games: list[Match], random: Random) -> list[Match]:
    noted = [game.copy(random.choice((0, 3, 25))) for game in games]
    for game in noted:
        places = random.choices(range(len(game.steps) + 1), k=4)
        game.annotate({place: random.choice(REMARKS) for place in places})
    return noted


def check_round_trip(match: Match) -> None:
    record = write_record(match)
    for text in (record, record.encode(), write_fragment(match)):
        assert write_record(read_game(text)) == record


def record_case(games: list[Match], random: Random) -> bytes:
    text = mutate(write_record(random.choice(games)), random)
    encoding = random.choice(("utf-8", "utf-8", "utf-16", "utf-16-be", "cp1252"))
    data = text.encode(encoding, "replace" if encoding == "cp1252" else "surrogatepass")
    return data[: -1 if random.random() < 0.05 else None]


def link_case(games: list[Match], random: Random) -> bytes:
    version, _, code = write_fragment(random.choice(games)).partition("-")
    code = code.replace("-", "")
    if random.random() < 0.5:
        # A whole header, and then events that are pure noise.
        noise = random.choices(ALPHABET, k=random.choice((5, 50, 3000)))
        code = code[: random.randrange(len(code))] + "".join(noise)
    groups = "-".join(re.findall(".{1,200}", code))
    link = f"https://example.org/#{version}-{groups}"
    return (mutate(link, random) if random.random() < 0.5 else link).encode(errors="replace")


def check_record(data: bytes) -> None:
    check_round_trip(read_game(data))


def check_link(data: bytes) -> None:
    check_round_trip(read_link(data.decode()))
