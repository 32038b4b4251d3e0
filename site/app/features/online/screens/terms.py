"""What a table's host chooses, as fields and in words."""

from app.features.online.device.game import OnlineGame
from app.features.online.protocol.tables import FIVE_MINUTES, LIMITS
from app.markup import Markup
from app.text import t
from app.ui.controls import checkbox, segments


def limit_name(limit: int) -> str:
    return t("online.five_minutes" if limit == FIVE_MINUTES else "online.a_week")


def limit_field(chosen: int) -> Markup:
    """Named `limit`. Its value is in seconds."""
    options = {str(limit): limit_name(limit) for limit in LIMITS}
    return segments(t("online.limit"), "limit", options, str(chosen))


def aids_field(allowed: bool) -> Markup:
    """Named `aids`."""
    return checkbox("aids", allowed, t("online.allow_aids"))


def terms_in_words(game: OnlineGame) -> str:
    sentences = [
        f"{t('online.limit')}: {limit_name(game.limit)}.",
        f"{t('series.fair')}." if game.setup().header.fair else "",
        t("online.aids_allowed" if game.allows_aids else "friends.aids_off"),
    ]
    return " ".join(filter(None, sentences))
