"""The page. It shows what is stored at once, and then reviews the games that its charts lack."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from app.clock import Routine, Runner
from app.features.habits.cards import habit_cards
from app.features.habits.evidence import findings, last_games, note_review
from app.features.habits.tallies import Tallies
from app.features.progress.days import streak_card
from app.features.progress.games import accuracy_charts, results_table
from app.features.progress.puzzles import puzzle_figures
from app.features.progress.trends import to_review
from app.features.puzzles.progress import PuzzleProgress
from app.games import spec_for
from app.markup import Child, Markup, h
from app.play.standings.results import own_games
from app.play.what_counts import shows_accuracy
from app.saves.library import GAME_PREFIX, Listing
from app.saves.save import Save
from app.saves.streak import local_time
from app.text import plural, t
from app.ui.component import App, Page
from app.ui.controls import button, link_button
from app.ui.icons import icon
from app.ui.progress import move_bar, progress_bar
from app.views.coaching.grades import usual_accuracies
from pygame_core import GAMES, Refusal

_AFTER_A_FRAME = 0.03
_UNTIL_WRITES_HAVE_CEASED = 0.1


def _unaided(saves: list[Save]) -> list[Save]:
    return [*filter(shows_accuracy, saves)]


class ProgressScreen(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._listing = Listing(app.store)
        self._puzzles = {game: PuzzleProgress(app.store, game) for game in GAMES}
        self._usual: dict[str, Mapping[str, int]] = {}
        self._updater = Runner(app.clock)
        self._read()
        self._old_slots = app.library.awaiting_migration()
        self._waiting = [] if self._old_slots else self._unreviewed()

    def _read(self) -> None:
        saves = self._listing.saves()
        self._games = {game: own_games(saves, game) for game in GAMES}

    def _unreviewed(self) -> list[Save]:
        waiting = []
        for game, saves in self._games.items():
            known, uncharted = Tallies(self.app.store, game), to_review(_unaided(saves))
            uncounted = [save for save in last_games(saves, game) if known.of(save) is None]
            waiting += uncharted + [save for save in uncounted[::-1] if save not in uncharted]
        return waiting

    def title(self) -> str:
        return t("front.record")

    def address(self) -> str:
        return "record"

    def open(self) -> None:
        super().open()
        self.runner.start(self._review_the_rest())

    def close(self) -> None:
        self._updater.stop()
        super().close()

    def _review_the_rest(self) -> Routine[None]:
        if self._old_slots:
            yield from self.app.library.migrate(self._old_slots)
            self._old_slots = []
            self._listing.reload()
            self._read()
            self._waiting = self._unreviewed()
            self.draw()
        # Only now, so that the page does not wait for the advisers to be imported.
        for game in [game for game, saves in self._games.items() if saves]:
            yield _AFTER_A_FRAME
            self._usual[game] = usual_accuracies(GAMES[game])
            self.draw()
        while self._waiting:
            save = self._waiting[0]
            # A damaged game's result still counts, and My games says what is wrong with it.
            with suppress(Refusal):
                progress = partial(move_bar, f"reviewing-{save.game}")
                match = save.open()
                review = yield from self.app.reviews.of(match, save.slot, progress)
                note_review(self.app.library, save.slot, match, review)
            del self._waiting[0]
            self._listing.note(GAME_PREFIX + save.slot, self.app.library.text(save.slot))
            self._read()
            self.draw()

    def on_stop(self) -> None:
        self.runner.stop()
        self._waiting = []
        # For what the bots score, if that has not been read yet.
        self.runner.start(self._review_the_rest())
        self.draw()

    def stored_elsewhere(self, key: str, old: str | None, new: str | None) -> None:
        self._listing.note(key, new)
        self._updater.start(self._update())

    def _update(self) -> Routine[None]:
        yield _UNTIL_WRITES_HAVE_CEASED
        self._read()
        self.draw()

    def body(self) -> Child:
        if self._old_slots:
            return h("p.empty", t("games.reading"))
        return [
            streak_card(self.app.store, local_time()),
            map(self._card, self._games),
            h("p.quiet", t("progress.kept_here"), " ", h("a", t("front.games"), href="#games")),
        ]

    def _card(self, game: str) -> Markup:
        saves = self._games[game]
        play = link_button(t("front.play"), f"new-{game}", "small")
        friends = [row for feature in self.app.features for row in feature.friends_results(game)]
        nothing = h("div.offer", h("p", t("progress.none")), play)
        results = results_table(saves, friends) if saves or friends else nothing
        puzzles = GAMES[game].puzzles and puzzle_figures(self._puzzles[game], game)
        accuracy = [
            self._progress(game),
            accuracy_charts(_unaided(saves), self._usual.get(game, {})),
        ]
        parts = {
            "results": results,
            "accuracy": any(accuracy) and accuracy,
            "habits": self._habits(game),
            "puzzles": puzzles,
        }
        return h(
            "section.card.game-record",
            h("h2", icon(spec_for(game).icon), GAMES[game].title),
            (
                h(f"div.{name}-part", h("h3", t(f"progress.{name}")), part)
                for name, part in parts.items()
                if part
            ),
        )

    def _habits(self, game: str) -> Child:
        """Not before the teacher has been imported, which the page does not wait for."""
        if game not in self._usual:
            return None
        found = findings(Tallies(self.app.store, game), self._games[game], game)
        nothing = found.games > 1 and h("p.quiet", t("habits.none"))
        return habit_cards(found, game) or nothing

    def _progress(self, game: str) -> Markup | None:
        count = sum(save.game == game for save in self._waiting)
        bar = progress_bar(f"reviewing-{game}", plural("progress.reviewing", count))
        stop = button(t("common.cancel"), self.on_stop, style="small")
        return h("div.waiting", bar, stop) if count else None
