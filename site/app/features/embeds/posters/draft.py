"""What an author has chosen in the Embed dialog, and the embed that comes of it."""

from collections.abc import Mapping
from typing import NamedTuple

from app.features.embeds.posters.poster import STAGE_HEIGHT, Poster
from app.features.embeds.posters.screens import (
    ABOVE,
    BELOW_PUZZLE,
    below_replay,
    position_poster,
    puzzle_poster,
    replay_poster,
)
from app.features.embeds.snippet import LONGEST_CAPTION, Embed
from app.play.seedless import without_seed
from app.saves.settings import LEVELS
from app.text import t
from pygame_core import GAMES, Match, State
from pygame_core.link import FROM, replay_fragment, write_fragment

POSITION, PUZZLE, REPLAY = "position", "puzzle", "replay"
NEW, TODAY = "new-", "today-"
"""Each is followed by a game's name."""
OF_A_MATCH = POSITION, PUZZLE, REPLAY


def contents(match: Match | None) -> dict[str, str]:
    """What can be embedded, with its label."""
    own = {kind: t(f"embed.{kind}") for kind in OF_A_MATCH if match}
    new = {NEW + name: t("embed.new", game=game.title) for name, game in GAMES.items()}
    daily = {TODAY + n: t("embed.today", game=g.title) for n, g in GAMES.items() if g.puzzles}
    return own | new | daily


def has_choice(state: State) -> bool:
    return len(state.legal()) > 1


class Draft(NamedTuple):
    match: Match | None
    content: str
    at: int = 0
    """The position to play from or to ask about."""
    first: int = 0
    last: int = 0
    notes: bool = True
    remark: str = ""
    caption: str = ""
    theme: str = "auto"
    language: str = "auto"
    bot: str = LEVELS[0]

    @classmethod
    def of(cls, match: Match | None, position: int | None = None, first: int = 0) -> "Draft":
        """The likeliest wish of an author whose replay runs from `first` and is at `position`."""
        if match is None:
            return cls(None, NEW + next(iter(GAMES)))
        last, is_over = len(match.steps), match.over
        at = min(last if position is None else position, last - is_over)
        has_stepped = at == position and any(step.before.turn for step in match.steps[:at])
        if not is_over and has_choice(match.state) and [*match.notes] == [last]:
            content, at = PUZZLE, last
        elif match.notes or first or (is_over and not has_stepped):
            content = REPLAY
        else:
            content = POSITION
        draft = cls(match, content, last=last)
        return draft.changed("first", str(first)).changed("at", str(at))

    def changed(self, name: str, value: str) -> "Draft":
        """With a field's new value. One that the field cannot have changes nothing."""
        if name in ("at", "first", "last"):
            is_number = value.isascii() and value.isdigit() and len(value) < 9
            return self._moved(name, int(value)) if is_number else self
        if name == "notes":
            return self._replace(notes=value == "on")
        if name == "caption":
            return self._replace(caption=value[:LONGEST_CAPTION])
        if name == "remark":
            return self._replace(remark=value)
        if name == "content" and value in contents(self.match):
            return self._replace(content=value)
        if name == "theme" and value in ("auto", "light", "dark"):
            return self._replace(theme=value)
        if name == "language" and value.replace("-", "").isalpha() and value.isascii():
            return self._replace(language=value)
        return self._replace(bot=value) if name == "bot" and value in LEVELS else self

    def _moved(self, name: str, position: int) -> "Draft":
        if self.match is None:
            return self
        position, notes = min(position, len(self.match.steps)), self.match.notes
        if name == "first":
            return self._replace(first=position, last=max(self.last, position))
        if name == "last":
            return self._replace(first=min(self.first, position), last=position)
        # The remark starts as the game's own note there, but what the author has typed stays.
        is_typed = self.remark not in ("", notes.get(self.at))
        return self._replace(
            at=position, remark=self.remark if is_typed else notes.get(position, "")
        )

    def fields(self) -> dict[str, str]:
        """As `changed` takes them."""
        values = {name: str(value) for name, value in self._asdict().items() if name != "match"}
        return values | {"notes": "on" if self.notes else "off"}

    def restored(self, fields: Mapping[str, object]) -> "Draft":
        draft = self
        for name in self.fields():
            if isinstance(value := fields.get(name), str):
                draft = draft.changed(name, value)
        return draft

    @property
    def game(self) -> str:
        is_own = self.content in OF_A_MATCH
        return self.match.game.name if self.match and is_own else self.content.partition("-")[2]

    @property
    def has_opponent(self) -> bool:
        return self.content == POSITION or self.content.startswith(NEW)

    def obstacle(self) -> str:
        """Why this position makes no embed of this kind, if it does not."""
        if self.match is None or self.content not in (POSITION, PUZZLE):
            return ""
        state = self.match.state_at(self.at)
        if self.match.copy(self.at).over:
            return t("embed.over")
        return t("embed.no_move") if self.content == PUZZLE and not has_choice(state) else ""

    def shown(self) -> Match | None:
        """The game that the embed holds. Raises `Refusal` for a remark that cannot be a note."""
        if self.match is None or self.content not in OF_A_MATCH:
            return None
        if self.content == REPLAY:
            part = self.match.copy(self.last).public()
            part.annotate({n: "" for n in part.notes if n < self.first or not self.notes})
            return part
        # The reader gets dice of their own, and has no use for the game's seed, id or notes.
        bare = without_seed(self.match.copy(self.at)).without_notes()
        return bare.with_note(len(bare.steps), self.remark) if self.content == PUZZLE else bare

    def embed(self, poster: str = "") -> Embed:
        """Raises `Refusal` for a bad remark, or a game that is too long for a link."""
        match, caption = self.shown(), " ".join(self.caption.split())
        bot = self.bot if self.has_opponent else None
        embed = Embed(self.game, self.content, self.theme, self.language, bot, caption)
        if match is None:
            is_puzzle = self.content.startswith(TODAY)
            return embed._replace(fragment=f"puzzles-{self.game}-today") if is_puzzle else embed
        if self.content == REPLAY:
            fragment, below = replay_fragment(match, self._first_in(match)), below_replay(match)
        elif self.content == PUZZLE:
            fragment, below = f"puzzle-{write_fragment(match)}", BELOW_PUZZLE
        else:
            fragment, below = FROM + write_fragment(match), 0
        height = ABOVE + STAGE_HEIGHT + below
        return embed._replace(fragment=fragment, poster=poster, table_height=height)

    def name(self) -> str:
        title = GAMES[self.game].title
        if self.match is None or self.content not in OF_A_MATCH:
            return t("embed.today", game=title) if self.content.startswith(TODAY) else title
        names = t("games.versus").join(seat.name for seat in self.match.header.seats)
        return f"{title}: {self.match.header.title or names}"

    def snippet(self, base: str, poster: str = "") -> str:
        name = self.name()
        return self.embed(poster).snippet(base, name, t("embed.link", name=name))

    def poster(self) -> Poster | None:
        """None where the position is not known beforehand: a new game, or today's puzzle."""
        match = self._replace(remark="").shown()
        if match is None:
            return None
        if self.content == REPLAY:
            return replay_poster(match, self._first_in(match))
        return puzzle_poster(match) if self.content == PUZZLE else position_poster(match)

    def _first_in(self, match: Match) -> int:
        """Unless a later first move is named, a bare unfinished game opens at its end."""
        is_story = match.over or match.notes
        return min(self.first or (0 if is_story else 1), len(match.steps))
