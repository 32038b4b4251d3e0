"""The streak, and the last two weeks."""

from app.markup import Markup, h
from app.saves.store import Store
from app.saves.streak import LocalTime, days_played, streak
from app.text import plural, t

_DAYS_SHOWN = 14


def streak_card(store: Store, now: LocalTime) -> Markup:
    run, played = streak(store, now), days_played(store)
    recent = [now.day - ago in played for ago in reversed(range(_DAYS_SHOWN))]
    suns = h(
        "div.days",
        (h("span.played" if counts else "span") for counts in recent),
        role="img",
        aria_label=t("progress.days", count=sum(recent), all=_DAYS_SHOWN),
    )
    heading = plural("streak.days", run.days) if run.days else t("progress.streak")
    longest = run.longest > run.days and plural("progress.longest", run.longest)
    not_yet = run.days and not run.has_today and t("streak.not_yet")
    about = " ".join(filter(None, (not_yet or "", t("progress.what_counts"), longest or "")))
    return h("section.card.streak-card", h("h2", heading), suns, h("p.quiet", about))
