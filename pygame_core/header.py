"""A game's set-up, and its form as the `key: value` lines of a record or link."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pygame_core.chance import SEED_LIMIT
from pygame_core.errors import BadSetUp, Unreadable
from pygame_core.game import Game, Option
from pygame_core.games import GAMES
from pygame_core.series import Round, Series, read_fair, read_series
from pygame_core.state import State
from pygame_core.typed import plain_value, words

FORMAT = 1
LONGEST_NAME = 40
LONGEST_TITLE = 80
AIDS = ("hint", "odds", "tutor", "undo")
_KEYS = (
    *("game", "format", "id", "title", "seed", "dice", "daily", "play", "help"),
    *("series", "fair", "colours", "side", "player N", "bot N"),
)
ALL_KEYS = frozenset(_KEYS).union(*(game.keys for game in GAMES.values()))
"""Of every game, as in `seed` and `player N`."""
_LONGEST = {"player": LONGEST_NAME, "id": LONGEST_NAME, "title": LONGEST_TITLE}


class Seat(NamedTuple):
    name: str
    bot: str | None = None


class Header(NamedTuple):
    """Who plays what. With neither a seed nor `sealed`, the players enter real dice and cards."""

    game: str
    seats: tuple[Seat, ...]
    seed: int | None = None
    options: tuple[Option, ...] = ()
    id: str | None = None
    title: str | None = None
    daily: str | None = None
    by_link: bool = False
    help: tuple[str, ...] = ()
    series: Series | None = None
    """From a series' second game on."""
    fair: Round | None = None
    """In the two games of a fair match."""
    sealed: bool = False
    """Whether dice and cards come from values that the players seal."""
    colours: tuple[int, ...] = ()
    """Each seat's, from 0, unless they are the usual ones. See `seat_colours`."""
    side: int | None = None
    """The seat from whose side an onlooker sees the board, if its author chose one."""

    def seat_colours(self) -> tuple[int, ...]:
        """Players move up a seat in each game of a series, and keep their colours."""
        count, moves = len(self.seats), self.series.round.number - 1 if self.series else 0
        return self.colours or tuple((seat + moves) % count for seat in range(count))

    def with_colours(self, colours: Sequence[int]) -> "Header":
        usual = self._replace(colours=())
        return usual if usual.seat_colours() == (*colours,) else self._replace(colours=(*colours,))

    def lines(self) -> list[Option]:
        """The header in the order in which it is written."""
        general = {
            "game": self.game,
            "id": self.id,
            "title": self.title,
            "seed": None if self.seed is None else str(self.seed),
            "dice": "sealed" if self.sealed else None,
            "daily": self.daily,
            "play": "link" if self.by_link else None,
            "help": ", ".join(self.help),
            "series": self.series and self.series.spelled(),
            "fair": self.fair and self.fair.spelled(),
            "colours": " ".join(str(colour + 1) for colour in self.colours),
            "side": None if self.side is None else str(self.side + 1),
        }
        lines = [Option(key, 0, value) for key, value in general.items() if value]
        seats = list(enumerate(self.seats, 1))
        lines += [Option("player", number, seat.name) for number, seat in seats]
        lines += [Option("bot", number, seat.bot) for number, seat in seats if seat.bot]
        return lines + list(self.options)


def read_seed(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text) or int(text) >= SEED_LIMIT:
        raise Unreadable("bad_value", [f"0 … {SEED_LIMIT - 1}"], key="seed", value=text)
    return int(text)


def read_header(lines: Sequence[Option]) -> tuple[Header, State]:
    """Check header lines, in any order. A `BadSetUp` has the line to blame as its `option`."""
    game = _read_game(lines)
    spelled = [_spell_or_blame(game, line) for line in lines]
    values: dict[str, str] = {}
    for line, option in zip(lines, spelled, strict=True):
        if option.label in values and option.key not in game.repeated_keys:
            raise BadSetUp("repeated_key", line, key=line.label)
        values[option.label] = option.value
    seats = _read_seats(game, lines, values)
    options = [option for option in spelled if option.pattern in game.keys and option.value]
    try:
        start = game.start(len(seats), options)
    except BadSetUp as refusal:
        pairs = zip(lines, spelled, strict=True)
        refusal.option = next((line for line, option in pairs if option is refusal.option), None)
        raise
    header = Header(
        game.name,
        seats,
        int(values["seed"]) if "seed" in values else None,
        tuple(sorted(game.respell(options, start))),
        values.get("id"),
        values.get("title") or None,
        values.get("daily"),
        "play" in values,
        tuple(values["help"].split(", ")) if values.get("help") else (),
        read_series(values["series"]) if "series" in values else None,
        read_fair(values["fair"]) if "fair" in values else None,
        "dice" in values,
    )
    if header.sealed and header.seed is not None:
        raise BadSetUp("sealed_with_seed", next(line for line in lines if line.label == "seed"))
    _check_wins(header, lines)
    return _with_colours_and_side(header, lines), start


def _with_colours_and_side(header: Header, lines: Sequence[Option]) -> Header:
    seats = [str(seat) for seat in range(1, len(header.seats) + 1)]
    for line in (line for line in lines if line.label in ("colours", "side")):
        numbers = words(plain_value(line.value))
        if line.key == "colours" and sorted(numbers) == seats:
            header = header._replace(colours=tuple(map(seats.index, numbers)))
        elif line.key == "side" and " ".join(numbers) in seats:
            header = header._replace(side=seats.index(numbers[0]))
        else:
            legal = seats if line.key == "side" else [" ".join(reversed(seats))]
            raise BadSetUp("bad_value", line, legal, key=line.label, value=line.value.strip())
    return header


def _check_wins(header: Header, lines: Sequence[Option]) -> None:
    rounds = {"series": header.series and header.series.round, "fair": header.fair}
    for line in lines:
        round = rounds.get(line.label)
        if round and len(round.wins) not in (0, len(header.seats)):
            legal = ["wins" + " N" * len(header.seats)]
            raise BadSetUp("bad_value", line, legal, key=line.label, value=line.value.strip())


def _read_game(lines: Sequence[Option]) -> Game:
    # The format comes first: a newer one may have keys and games that this one lacks.
    for line in lines:
        version = plain_value(line.value) if line.label == "format" else ""
        if re.fullmatch("[0-9]{1,9}", version) and int(version) > FORMAT:
            raise BadSetUp("newer_format", line, [f"format: {FORMAT}"], format=version)
    for line in lines:
        if line.label == "game":
            name = "-".join(words(plain_value(line.value)))
            if name not in GAMES:
                raise BadSetUp("bad_value", line, list(GAMES), key="game", value=line.value.strip())
            return GAMES[name]
    raise BadSetUp("missing_key", None, [f"game: {name}" for name in GAMES], key="game")


def _read_seats(game: Game, lines: Sequence[Option], values: dict[str, str]) -> tuple[Seat, ...]:
    players = sorted((line for line in lines if line.key == "player"), key=lambda line: line.seat)
    for number, line in enumerate(players, 1):
        if line.seat != number:
            raise BadSetUp("missing_key", line, key=f"player {number}")
    count = len(players)
    if count not in game.seat_counts:
        legal = [str(number) for number in game.seat_counts]
        if count < game.seat_counts[0]:
            raise BadSetUp("missing_key", None, key=f"player {count + 1}")
        raise BadSetUp("seat_count", players[-1], legal, game=game.title, count=count)
    for line in lines:
        if line.seat > count:
            legal = [f"{line.key} {number}" for number in range(1, count + 1)]
            raise BadSetUp("no_such_seat", line, legal, key=line.label)
    return tuple(Seat(values[line.label], values.get(f"bot {line.seat}")) for line in players)


def _spell_or_blame(game: Game, line: Option) -> Option:
    try:
        return _spell(game, line)
    except Unreadable as refusal:
        raise BadSetUp(refusal.code, line, refusal.legal, **refusal.fields) from None


def _spell(game: Game, line: Option) -> Option:
    keys = [key for key in _KEYS + game.keys if key != "fair" or game.has_fair_match]
    if line.pattern not in keys:
        raise Unreadable("unknown_key", keys, key=line.label)
    value = " ".join(line.value.split())
    if line.key == "id":
        value = value.lower()
    if len(value) > _LONGEST.get(line.key, len(value)):
        raise Unreadable("too_long", key=line.label, limit=_LONGEST[line.key])
    if re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", value):
        raise Unreadable("control_character", key=line.label)
    if line.key not in ("player", "title", "id", *game.verbatim_keys):
        value = plain_value(value)
    if line.pattern in game.keys:
        return game.spell_option(line._replace(value=value))
    if not value and line.key not in ("title", "help"):
        raise Unreadable("no_value", key=line.label)
    return line._replace(value=_spell_value(game, line, value))


def _spell_value(game: Game, line: Option, value: str) -> str:
    fixed = {"format": (str(FORMAT),), "play": ("link",), "dice": ("sealed",), "bot": game.bots}
    choices = fixed.get(line.key)
    if choices and value not in choices:
        raise Unreadable("bad_value", choices, key=line.label, value=value)
    if line.key == "seed":
        return str(read_seed(value))
    if line.key == "series":
        return read_series(value).spelled()
    if line.key == "fair":
        return read_fair(value).spelled()
    if line.key == "daily":
        date = "-".join(words(value))
        if not re.fullmatch("[0-9]{4}-[01][0-9]-[0-3][0-9]", date):
            raise Unreadable("bad_value", ["YYYY-MM-DD"], key=line.label, value=value)
        return date
    if line.key == "help":
        aids = set(words(value))
        if not aids <= set(AIDS):
            raise Unreadable("bad_value", AIDS, key=line.label, value=value)
        return ", ".join(sorted(aids))
    return value
