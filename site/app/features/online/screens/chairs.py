"""The seats of a table as a list: who has each, and when they were last seen."""

from app.features.online.device.game import OnlineGame, Place
from app.features.online.screens.times import ago
from app.markup import Child, Markup, h
from app.play.session import Session
from app.text import t
from app.ui.icons import seat_emblem
from app.ui.link_rows import about
from app.views.telling.faces import seat_face


def name_in(place: Place) -> str:
    return place.name or t("seat.default")


def host_name(game: OnlineGame) -> str:
    return next(name_in(place) for place in game.places() if place.member == game.host)


def last_seen(place: Place, now: float) -> str:
    return t("online.seen", when=ago(now - place.seen)) if place.seen else ""


def chair(
    colour: int, bot: str | None, name: str, detail: str, tools: Child = None, free: bool = False
) -> Markup:
    emblem = seat_face(colour, bot) or seat_emblem(colour)
    return h("li.card.free" if free else "li.card", emblem, about(h("bdi", name), detail), tools)


def chairs(rows: Child) -> Markup:
    return h("ol.chairs", rows, aria_label=t("setup.players"))


def chairs_in_play(game: OnlineGame, session: Session, now: float, is_muted: bool) -> Markup:
    """With what each has last said."""
    seating, (names, colours, _) = session.match.seating, session.lineup
    said = {} if is_muted else {said.seat: said.phrase for said in game.phrases()}
    rows = []
    for seat, place in enumerate(game.places()):
        details = [
            t("seat.you") if seat == game.my_seat else last_seen(place, now),
            place.state == "bot" and t("online.bot"),
            seat in seating.out and t(f"seating.{seating.out[seat]}"),
            seat in seating.stand_ins
            and t("seating.stand_in", level=t(f"level.{seating.stand_ins[seat]}")),
        ]
        phrase = seat in said and h("q", t(f"online.phrase_{said[seat]}"))
        detail = " · ".join(detail for detail in details if detail)
        bot = None if seat in seating.out else session.bot_in(seat)
        rows.append(chair(colours[seat], bot, names[seat], detail, phrase))
    return chairs(rows)
