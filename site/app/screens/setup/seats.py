"""A seat's card: who plays it, and what more there is to say about them."""

from collections.abc import Mapping, Sequence

from app.markup import Child, Markup, h
from app.play.starting.seat_kinds import BOT, FRIEND, HERE, who
from app.text import t
from app.ui.challenges import Invitee
from app.ui.controls import grouped_select, labelled, segments, select
from app.ui.icons import seat_emblem


def seat_card(kinds: Sequence[str], seat: int, has_friends: bool, details: Child) -> Markup:
    choices = {
        HERE: t("setup.kind_here" if HERE in kinds[:seat] else "setup.kind_me"),
        **({FRIEND: t("setup.kind_friend")} if has_friends else {}),
        BOT: t("setup.kind_bot"),
    }
    return h(
        "fieldset.seat.card",
        h("legend.unseen", t("setup.seat", number=seat + 1)),
        seat_emblem(seat),
        segments(t("setup.played_by"), f"who-{seat}", choices, who(kinds[seat])),
        details,
    )


def rank_field(seat: int, levels: Sequence[str], chosen: str) -> Markup:
    ranks = {level: t(f"level.{level}") for level in levels}
    return labelled(t("setup.rank"), select(f"kind-{seat}", ranks, chosen))


def friend_field(seat: int, invitees: Mapping[str, Invitee], chosen: str) -> Markup:
    groups = {"": {FRIEND: t("setup.someone_new")}}
    for key, invitee in invitees.items():
        groups.setdefault(invitee.group, {})[key] = invitee.name or t("setup.kind_anyone")
    return labelled(t("setup.friend"), grouped_select(f"kind-{seat}", groups, chosen))
