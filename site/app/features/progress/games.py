"""My finished games of one kind: results by opponent, and accuracy over time."""

from collections import Counter
from collections.abc import Mapping, Sequence

from app.browser.device import written_date
from app.features.progress.charts import line_chart
from app.features.progress.trends import LATEST, accuracy_course, own_accuracy
from app.markup import Child, Markup, h
from app.play.friends_results import FriendResults, split_by_friend
from app.play.lineup import folded_name
from app.play.standings.results import PEOPLE, tally
from app.saves.save import Save
from app.text import t
from app.views.coaching.grades import accuracy_note, accuracy_scale
from app.views.telling.faces import face

_TWO_HEADS = "M10 9a4 4 0 1 0 .1 0zM22 9a4 4 0 1 0 .1 0zM2 27q1-9 8-9 4 0 6 4 2-4 6-4 7 0 8 9z"
_COLUMNS = {
    "won": "progress.won",
    "shared": "progress.shared",
    "drawn": "games.drawn",
    "lost": "progress.lost",
    "helped": "progress.helped",
}


def results_table(saves: Sequence[Save], known: Sequence[FriendResults]) -> Markup:
    friends, rest = split_by_friend(saves, known)
    tallies = tally(rest)
    others = tallies.pop(PEOPLE, None)
    results: list[tuple[Child, Counter[str]]]
    results = [([face(level), t(f"level.{level}")], counts) for level, counts in tallies.items()]
    names = Counter(folded_name(friend.name) for friend in friends)
    for name, where, counts, _ in friends:
        results.append((_person(name, where if names[folded_name(name)] > 1 else ""), counts))
    if others:
        results.append(
            (_person(t("progress.other_people" if friends else "progress.people")), others)
        )
    # Only at a table of three or more can some, but not all, share a win.
    has_shared = any(counts["shared"] for _, counts in results)
    columns = [name for name in _COLUMNS if name != "shared" or has_shared]
    labels = ("progress.against", *(_COLUMNS[name] for name in columns))
    heads = (h("th", t(label), scope="col") for label in labels)
    rows = (
        h(
            "tr",
            h("th", h("span.opponent", against), scope="row"),
            (h("td" if counts[name] else "td.none", counts[name]) for name in columns),
        )
        for against, counts in results
    )
    return h("table.figures", h("thead", h("tr", heads)), h("tbody", rows))


def _person(name: str, where: str = "") -> list[Child]:
    heads = h("svg.people", h("path", d=_TWO_HEADS), viewBox="0 0 32 32", aria_hidden=True)
    return [heads, h("span", h("bdi", name), where and h("small", where))]


def accuracy_charts(saves: Sequence[Save], usual: Mapping[str, int]) -> Child:
    """`usual` is what each level scores. Nothing until a game has been reviewed."""
    rated = [(save, value) for save in saves if (value := own_accuracy(save)) is not None]
    if not rated:
        return None
    latest = rated[-LATEST:]
    mean = round(sum(accuracy for _, accuracy in latest) / len(latest))
    return [
        len(saves) > LATEST and _course(saves, usual),
        h("p.quiet", t("progress.latest"), id=f"latest-{saves[0].game}"),
        h("ol.bars", (_bar(*game) for game in latest), aria_labelledby=f"latest-{saves[0].game}"),
        accuracy_scale([(t("progress.mean"), mean)], usual),
        h("p.quiet", accuracy_note(all(save.exact for save, _ in latest))),
    ]


def _course(saves: Sequence[Save], usual: Mapping[str, int]) -> Child:
    points = accuracy_course(saves)
    if len(points) < 2:
        return None
    # The ends of the ladder matter most, where there is no room for every rank.
    ranked = sorted(usual, key=lambda level: -usual[level])
    guides = [(usual[level], t(f"level.{level}")) for level in [*ranked[-1:], *ranked]]
    ends = (written_date(saves[0].updated), written_date(saves[-1].updated))
    values = ", ".join(str(value) for _, value in points)
    words = t("progress.course", count=len(saves), first=ends[0], last=ends[1], values=values)
    return line_chart(points, (0, 100), guides, ends, words)


def _bar(save: Save, accuracy: int) -> Markup:
    height = max(accuracy, 1)
    shape = h("rect", y=100 - height, width=10, height=height)
    bar = h("svg", shape, viewBox="0 0 10 100", preserveAspectRatio="none", aria_hidden=True)
    label = t("progress.bar", accuracy=accuracy, date=written_date(save.updated))
    return h("li", h("a", bar, str(accuracy), href=f"#review-{save.slot}", aria_label=label))
