"""The rules page of Age of War."""

from app.games.age_of_war.board.cards import card_back, tile
from app.games.age_of_war.board.dice import die
from app.games.age_of_war.board.words import line_name
from app.markup import Child, Markup, h
from app.text import t
from app.ui.rulebook import Rulebook, arrow, chapter, figure
from pygame_core.age_of_war.castles import CASTLE_INDEX, CASTLES, CLANS, FACES, RED_DAIMYO, Clan

_KEY = "rules.age-of-war."
_CARD = (132, 176)
_DIE = (36, 36)


def chapters(book: Rulebook) -> Child:
    def dice(faces: str) -> Markup:
        return h("span.dice", [book.picture(die, _DIE, face) for face in faces])

    def castle(index: int, colour: int | None = None) -> Markup:
        lines = CASTLES[index].lines + (RED_DAIMYO,) * (colour is not None)
        return book.picture(tile, _CARD, index, colour, lines)

    def clan(clan: Clan) -> Markup:
        spoken = (
            f"{name}, {points}: {'; '.join(map(line_name, lines))}. "
            for name, _, points, lines in (CASTLES[index] for index in clan.castles)
        )
        value = t(_KEY + "united", points=clan.points)
        caption = [h("strong", clan.name), f": {value}", h("span.unseen", ". ", spoken)]
        return figure(caption, map(castle, clan.castles))

    example = CASTLE_INDEX["Gassantoda"]
    mori = next(clan for clan in CLANS if example in clan.castles)
    turned = [book.picture(card_back, _CARD, index, 0) for index in mori.castles]
    return [
        chapter(_KEY + "goal"),
        chapter(_KEY + "dice", figure(t(_KEY + "faces"), dice(FACES))),
        chapter(
            _KEY + "turn",
            figure(t(_KEY + "example"), dice("332"), arrow(), castle(example)),
            book.position("infantry"),
        ),
        chapter(_KEY + "outcome", book.position("drop")),
        chapter(
            _KEY + "steal",
            figure(t(_KEY + "steal_example"), castle(example), castle(example, 1)),
            book.position("steal"),
        ),
        chapter(_KEY + "clans", figure(t(_KEY + "clan_example"), turned)),
        chapter(_KEY + "end"),
        chapter(_KEY + "castles", map(clan, CLANS)),
    ]
