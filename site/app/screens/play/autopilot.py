"""Everything that happens without a tap: bots, rolls, forced moves and catching up."""

from typing import TYPE_CHECKING

from app.browser.minds import ready_mind
from app.browser.tasks import Pause, Tasks, think
from app.play.history import ends_turn
from app.play.session import Next

if TYPE_CHECKING:
    from app.screens.play.screen import PlayScreen

# Seconds at normal speed, after things have stopped moving.
_BEFORE_A_ROLL = 0.15
_TO_READ_A_ROLL = 0.55
_TO_READ_A_FORCED_MOVE = 0.9
_BETWEEN_TURNS = 0.7
_TO_TAKE_BACK = 1.5
_FOR_ANOTHER_TAB = 5.0


class Autopilot:
    def __init__(self, screen: "PlayScreen") -> None:
        self._screen = screen
        self._tasks = Tasks(screen.app.report)
        self._pause = Pause()
        self.skipping = False

    def restart(self, after_another_tab: bool = False) -> None:
        """Discard whatever was pending, and go on from the position as it is now."""
        self.stop()
        self._tasks.start(self._run(after_another_tab))

    def stop(self) -> None:
        self._tasks.cancel()
        self.skipping = False

    def hurry(self) -> None:
        self._pause.cut()

    def skip(self) -> None:
        """Hurry until someone here has a move to look at."""
        self.skipping = True
        self.hurry()

    async def _run(self, after_another_tab: bool) -> None:
        screen, session = self._screen, self._screen.session
        if after_another_tab:
            # That tab is probably still playing, and two must not both move the bots.
            self._pause.reset()
            await self._pause.wait(_FOR_ANOTHER_TAB)
        while screen.catching_up:
            await self._linger(self._reading_time())
            screen.shown = len(screen.match.steps) if self.skipping else screen.shown + 1
            self.skipping = self.skipping and screen.catching_up
            screen.happened()
        while (upcoming := session.next()) in (Next.CHANCE, Next.BOT, Next.FORCED):
            if upcoming is Next.BOT:
                await self._move_bot()
            elif upcoming is Next.FORCED:
                await self._linger(_TO_READ_A_FORCED_MOVE)
                screen.match.play(screen.match.state.legal()[0])
            else:
                await self._linger(self._reading_time())
                screen.match.play_chance()
            if session.next() not in (Next.CHANCE, Next.BOT):
                self.skipping = False
            screen.advanced(quietly=self.skipping)
        await self._linger(0)
        screen.settled()

    def _reading_time(self) -> float:
        screen = self._screen
        if not screen.shown:
            return _BEFORE_A_ROLL
        last = screen.match.steps[screen.shown - 1]
        if screen.session.dice_are_final and screen.session.undo_position() is not None:
            return _TO_TAKE_BACK
        if ends_turn(last):
            return _BETWEEN_TURNS
        return _BEFORE_A_ROLL if last.is_move else _TO_READ_A_ROLL

    async def _linger(self, seconds: float) -> None:
        """Let the animation end, and then wait. A tap on the board cuts both short."""
        pace = 0 if self.skipping else self._screen.app.pace
        self._pause.reset()
        await self._pause.wait(self._screen.animation_seconds + seconds / pace if pace else 0)

    async def _move_bot(self) -> None:
        screen, match = self._screen, self._screen.match
        level = match.header.seats[match.state.mover].bot or ""
        await self._linger(_TO_READ_A_ROLL)
        # A novice looks nothing up, so a first game need not wait for a download.
        mind = match.game.mind() if level == "novice" else await ready_mind(match)
        match.play(await think(mind.bot(level)(match.state, screen.session.bot_generator())))
