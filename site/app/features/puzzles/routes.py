"""The ways to a puzzle. Each game's set is fetched on demand."""

from functools import partial

from app.browser import boot, device
from app.features.puzzles.attempt import AttemptDraft
from app.features.puzzles.choice import next_task
from app.features.puzzles.progress import PuzzleProgress
from app.features.puzzles.request import MISTAKES, PER_LESSON, Request, read_request
from app.features.puzzles.screen.notice import Notice, NoticeScreen
from app.features.puzzles.screen.screen import PuzzleScreen
from app.features.puzzles.task import Task, position_task
from app.text import t
from app.ui.component import App
from app.ui.navigator import DeadEnd
from app.views.coaching.costs import before_advice
from pygame_core.link import read_link
from pygame_core.puzzles import PuzzleSet, file_name, read_puzzles


class PuzzleRoutes:
    def __init__(self, app: App) -> None:
        self._app = app
        self._sets: dict[str, PuzzleSet] = {}

    def open_position(self, link: str) -> None:
        """Raises `DeadEnd` or `Refusal`. A verdict is advice, so it goes by the same rules."""
        app, match = self._app, read_link(link)
        before_advice(app, match)
        app.show(PuzzleScreen(app, position_task(match), f"puzzle-{link}"))

    def open_set(self, rest: str) -> None:
        """`rest` is what follows `puzzles-`. Raises `DeadEnd`."""
        request = read_request(rest)
        if request is None or not request.is_known:
            raise DeadEnd(t("puzzle.unknown"))
        if request.game.puzzles is None:
            raise DeadEnd(t("puzzle.none", game=request.game.title))
        if not device.is_date(request.date(device.today()) or device.today()):
            raise DeadEnd(t("puzzle.unknown"))
        self._open(request)

    def _open(self, request: Request, after: str = "", number: int = 1) -> None:
        app, today, game = self._app, device.today(), request.game.name
        date = request.date(today)
        # A friend further east may be a day ahead.
        if date and date > device.today(days_ahead=1):
            self._tell(request, "future")
        elif found := self._sets.get(game):
            draft = AttemptDraft(app.drafts, request.address, today)
            task = None if request.wish == date or after else draft.task(found, app.store, game)
            progress = PuzzleProgress(app.store, game)
            task = task or next_task(request, found, progress, today, after)
            if task is None:
                self._tell(request, "no_mistakes" if request.wish == MISTAKES else "empty")
                return
            if after:
                draft.remove()
            if request.lesson and not task.number:
                task = task._replace(number=number)
            is_back = progress.has_come_back(task.id)
            task = task._replace(by_theme=bool(request.theme), has_come_back=is_back)
            app.show(PuzzleScreen(app, task, request.address, partial(self._go_on, request, task)))
        else:
            self._tell(request, "loading")
            download = boot.data(file_name(request.game) or "")
            failed = partial(self._tell, request, "failed")
            app.loader.wait_for(download, partial(self._arrived, request), failed)

    def _go_on(self, request: Request, done: Task) -> None:
        """In place, so that Back leaves the puzzles however many were solved."""
        if done.number == PER_LESSON:
            self._tell(request, "practised")
            return
        is_answered = request.date(device.today()) == done.date
        self._open(Request(request.game) if is_answered else request, done.id, done.number + 1)

    def _tell(self, request: Request, notice: Notice) -> None:
        self._app.show(NoticeScreen(self._app, request, notice, partial(self._open, request)))

    def _arrived(self, request: Request, data: bytes) -> None:
        try:
            self._sets[request.game.name] = read_puzzles(request.game, data)
        except ValueError:
            self._tell(request, "failed")
        else:
            self._open(request)
