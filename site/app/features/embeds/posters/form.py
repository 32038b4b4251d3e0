"""The Embed dialog's fields."""

from collections.abc import Callable, Mapping

from app.bidi import isolated
from app.browser import page
from app.features.embeds.posters.draft import POSITION, PUZZLE, REPLAY, Draft, contents
from app.features.embeds.snippet import LONGEST_CAPTION
from app.markup import Child, Markup, h, join
from app.play.lineup import lineup_of
from app.play.standings.ladder import levels_of
from app.saves.settings import CHOICES
from app.text import t
from app.ui.controls import actions, button, checkbox, icon_button, labelled, select, text_field
from app.views.telling import story
from pygame_core import Match
from pygame_core.notes import LONGEST_NOTE

SLIDERS = ("at", "first", "last")
Step = Callable[[int, int], None]
"""Takes a place among `SLIDERS`, and a direction."""


def fields(draft: Draft, languages: Mapping[str, str], step: Step) -> Markup:
    def choice(name: str, options: Mapping[str, str]) -> Markup:
        return labelled(t(f"embed.{name}"), select(name, options, draft.fields()[name]))

    match, remark = (
        draft.match,
        h("textarea", draft.remark, name="remark", rows=2, maxlength=LONGEST_NOTE),
    )
    has_notes = draft.content == REPLAY and bool(match and match.notes)
    levels = {name: t(f"level.{name}") for name in levels_of(draft.game)}
    return join(
        choice("content", contents(match)),
        [_slider(draft, match, name, step) for name in _sliders_of(draft) if match],
        h("div", id="embed-verdict", role="status"),
        has_notes and checkbox("notes", draft.notes, t("embed.notes")),
        draft.content == PUZZLE and labelled(t("embed.remark", most=LONGEST_NOTE), remark),
        labelled(
            t("embed.caption", most=LONGEST_CAPTION),
            text_field("caption", draft.caption, maxlength=LONGEST_CAPTION),
        ),
        h(
            "div.pairs",
            choice("theme", {name: t(f"settings.{name}") for name in CHOICES["theme"]}),
            choice("language", {"auto": t("embed.readers"), **languages}),
            draft.has_opponent and choice("bot", levels),
        ),
    )


def follow(draft: Draft) -> None:
    """Brings the sliders up to date in place, as rewriting one would end a drag."""
    for name in _sliders_of(draft):
        position = getattr(draft, name)
        page.element(f"embed-{name}").value = position
        if draft.match:
            page.element(f"embed-{name}-told").textContent = isolated(_told(draft.match, position))


def without_frames(link: str, copy: Callable[[], None], picture: Child) -> Markup:
    field = h("input", type="text", readonly=True, value=link, id="embed-link")
    return h(
        "details",
        h("summary", t("embed.no_frames")),
        h("p", t("embed.picture_and_link" if picture else "embed.only_link")),
        labelled(t("share.link"), field),
        h("p.outcome", id="link-copied", role="status"),
        actions(button(t("picture.copy_link"), copy), picture),
        id="embed-plain",
    )


def _sliders_of(draft: Draft) -> tuple[str, ...]:
    return {POSITION: SLIDERS[:1], PUZZLE: SLIDERS[:1], REPLAY: SLIDERS[1:]}.get(draft.content, ())


def _slider(draft: Draft, match: Match, name: str, step: Step) -> Markup:
    id, position, place = f"embed-{name}", getattr(draft, name), SLIDERS.index(name)
    ends = {"min": 0, "max": len(match.steps), "value": position}
    return h(
        "div.move-picker",
        h("label", t(f"embed.{name}"), for_=id),
        icon_button("previous", t("replay.previous"), step, place, -1),
        h("input", type="range", id=id, name=name, aria_describedby=f"{id}-told", **ends),
        icon_button("next", t("replay.next"), step, place, 1),
        h("small", _told(match, position), id=f"{id}-told", aria_live="polite"),
        role="group",
        aria_label=t(f"embed.{name}"),
    )


def _told(match: Match, position: int) -> str:
    event = story.last_event(match, position, lineup_of(match.header).names)
    return f"{t('replay.position', position=position, total=len(match.steps))} · {event}"
