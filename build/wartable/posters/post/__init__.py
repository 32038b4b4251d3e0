"""The example post: a duel, told with the Embed dialog's snippets and the engine's figures."""

from html import escape
from pathlib import Path

from app import text
from app.features.embeds.posters.draft import NEW, POSITION, PUZZLE, REPLAY, TODAY, Draft
from app.features.pictures.subject import Subject
from pygame_core import Match, finish, read_game
from pygame_core.link import replay_fragment
from wartable.bundler.languages import own_strings
from wartable.bundler.sources import installed_sources
from wartable.posters.reader import code_of

BASE = "../"
STYLE = ' style="border:0;max-width:900px"'
"""The site's own policy forbids this attribute of a snippet, so blog.css does its work."""
_FOLDER = Path(__file__).parent
# Positions in duel.txt.
_FIRST_ROLL, _THEFT, _LEVEL, _BLUNDER, _LAST_ROLL = 1, 33, 175, 177, 186


def duel() -> Match:
    return read_game((_FOLDER / "duel.txt").read_bytes())


def figures(match: Match) -> dict[str, str]:
    mind = match.game.mind()

    def after(position: int, move: str) -> str:
        return text.percent(dict(finish(mind.assess(match.state_at(position))).moves)[move])

    def first_players(position: int) -> str:
        return text.percent(finish(mind.assess(match.state_at(position))).chances[0])

    def score(position: int) -> str:
        return "–".join(map(str, match.state_at(position).scores()))

    openings = finish(mind.assess(match.state_at(_FIRST_ROLL))).moves
    return {
        "turns": str(match.steps[-1].before.turn),
        "score": score(len(match.steps)),
        "opening": after(_FIRST_ROLL, "fill Takahashi CC"),
        "opening_moves": str(len(openings)),
        "opening_worst": text.percent(min(chance for _, chance in openings)),
        "before_theft": score(_THEFT),
        "after_theft": score(_THEFT + 1),
        "kiyosu": after(_LEVEL, "fill Kiyosu A"),
        "inuyama": after(_LEVEL, "fill Inuyama AA"),
        "waiting": after(_BLUNDER, "drop"),
        "taking": after(_BLUNDER, "fill Inuyama D"),
        "last_roll": first_players(_LAST_ROLL),
    }


def drafts(match: Match, found: dict[str, str]) -> dict[str, Draft]:
    notes = {
        _LEVEL: "Kiyosu keeps Red at {kiyosu}. Inuyama gives only {inuyama}.",
        _BLUNDER: "Dropping a die leaves Red {waiting}. Taking the castle leaves {taking}.",
        _BLUNDER + 1: "Red leads, but Gifu is easy, and Blue has more castles.",
        _LAST_ROLL: "Three dice to find one daimyo. Blue is down to {last_roll}.",
        len(match.steps): "Level on points. Blue wins on castles, eight to six.",
    }
    annotated = match.copy()
    annotated.annotate({position: note.format(**found) for position, note in notes.items()})
    remark = (
        "Taking Inuyama leaves only Gifu, which brings Blue level with more castles. "
        "Red took it, and fell from {waiting} to {taking}."
    ).format(**found)
    position = Draft.of(match)._replace(content=POSITION, bot="veteran")
    return {
        "first_roll": position._replace(
            at=_FIRST_ROLL, caption="Blue’s first roll. Play on against the veteran."
        ),
        "theft": position._replace(at=_THEFT, caption="One daimyo takes Gassantoda from Red."),
        "puzzle": position._replace(
            content=PUZZLE,
            at=_BLUNDER,
            remark=remark,
            caption="Red can take Inuyama and the lead. Should Red?",
        ),
        "ending": Draft.of(annotated)._replace(content=REPLAY, first=_LEVEL),
        "today": Draft(None, TODAY + match.game.name),
        "new_game": Draft(None, NEW + match.game.name, bot="veteran"),
    }


def article(with_posters: bool = True) -> str:
    text.use(own_strings(installed_sources().site)["en"])
    match = duel()
    found = figures(match)
    snippets = {
        name: draft.snippet(BASE, code_of(draft) if with_posters else "").replace(STYLE, "")
        for name, draft in drafts(match, found).items()
    }
    return (
        (_FOLDER / "article.html")
        .read_text(encoding="utf-8")
        .format(
            **found,
            **snippets,
            result_alt=escape(Subject(match, True).alt_text()),
            whole_game=f"{BASE}#{replay_fragment(match)}",
        )
    )
