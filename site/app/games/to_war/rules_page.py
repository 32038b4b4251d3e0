"""The rules page of To War!"""

from app.games.to_war.board.cards import card, clash, trophy
from app.games.to_war.board.warriors.figures import figure_of
from app.games.to_war.board.warriors.peoples import KINDS
from app.games.to_war.unit_names import unit_name
from app.markup import Child, Markup, h, join
from app.text import t
from app.ui.rulebook import Rulebook, arrow, chapter, figure
from pygame_core.to_war.armies import ARMY_NAMES, EDITIONS, LATEST_EDITION, Army, Unit
from pygame_core.to_war.rules import fight

_KEY = "rules.to-war."
_CARD = (116, 96)
_SMALL_CARD = (80, 72)


def chapters(book: Rulebook) -> Child:
    armies = EDITIONS[LATEST_EDITION]

    def unit(army: str, name: str) -> Unit:
        return next(unit for unit in armies[army].units if unit.name == name)

    def picture(army: str, name: str, seat: int = 0, size: tuple[int, int] = _CARD) -> Markup:
        shown = unit(army, name)
        return book.picture(card, size, seat, shown, figure_of(armies[army], shown), not seat)

    rider, lancer, levy = unit("east", "rider"), unit("north", "lancer"), unit("west", "levy")
    column = [picture("north", name, size=_SMALL_CARD) for name in ("levy", "spear", "lancer")]
    return [
        chapter(_KEY + "goal"),
        chapter(
            _KEY + "units",
            figure(
                t(_KEY + "unit_example", attack=rider.attack, counter=rider.counter),
                picture("east", "rider"),
            ),
        ),
        chapter(_KEY + "set_up", book.position("cards")),
        chapter(
            _KEY + "turn",
            figure(t(_KEY + "march_example"), column[0], arrow(), column[1], arrow(), column[2]),
            book.position("march"),
        ),
        chapter(
            _KEY + "fight",
            figure(
                t(_KEY + "fight_example", attack=lancer.attack, counter=levy.counter),
                picture("north", "lancer", size=_SMALL_CARD),
                book.picture(
                    clash, (96, 36), lancer.attack, levy.counter, fight(lancer, levy).result
                ),
                picture("west", "levy", 1, _SMALL_CARD),
            ),
        ),
        chapter(_KEY + "end", book.position("breakthrough")),
        chapter(_KEY + "straight"),
        chapter(_KEY + "armies", (_roster(book, army) for army in armies.values())),
    ]


def _roster(book: Rulebook, army: Army) -> Markup:
    heads = [t(f"armies.{name}") for name in ("unit", "copies", "attack", "counter")]
    rows = (
        h(
            "tr",
            h("th", unit_name(unit), scope="row"),
            (h("td", number) for number in (unit.copies, unit.attack, unit.counter)),
            h("td.words", _steps(unit)),
        )
        for unit in sorted(army.units, key=lambda unit: unit.attack)
    )
    ranks = sorted(army.units, key=lambda unit: KINDS.index(unit.name))
    colour = ARMY_NAMES.index(army.name or "")
    parade = (book.picture(trophy, (84, 84), colour, u, figure_of(army, u)) for u in ranks)
    table = h(
        "table.figures",
        h("caption", h("strong", t(f"army.{army.name}")), ": ", t(f"character.{army.name}")),
        h("thead", h("tr", (h("th", head, scope="col") for head in [*heads, t(_KEY + "steps")]))),
        h("tbody", rows),
    )
    return join(table, h("figure", h("div", parade)))


def _steps(unit: Unit) -> str:
    extra = [t(f"armies.{way}") for way in ("sideways", "diagonal") if getattr(unit, way)]
    return ", ".join(extra) or "–"
