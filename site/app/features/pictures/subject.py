"""What a saved picture shows, and all that is said about it."""

from typing import NamedTuple

from app.drawing.view import View, view_of
from app.games import board_for
from app.play.lineup import Lineup, lineup_of
from app.play.sides import viewer
from app.play.standings.ranking import ranking
from app.text import t
from app.views.coaching.advice import best_move_text
from app.views.telling.story import absences, dice_check, headline_for, verdict
from pygame_core import Match, State
from pygame_core.mind import Assessment

_LONGEST_LABEL = 40


class Subject(NamedTuple):
    match: Match
    """As far as the position on show."""
    is_result: bool = False
    """Whether the standings of a finished game take the board's place."""
    advice: Assessment | None = None
    """If the best move is drawn."""
    note: str = ""

    @property
    def lineup(self) -> Lineup:
        return lineup_of(self.match.header)

    def view(self) -> View[State]:
        """From the same side as the replay that its link opens."""
        match, (names, colours, _) = self.match, self.lineup
        return view_of(match, names, colours)._replace(
            viewer=viewer(match.header),
            hint=self.advice.best if self.advice else None,
        )

    def headline(self) -> str:
        state, lineup = self.match.state, self.lineup
        if self.match.over:
            return headline_for(self.match.winners, lineup)
        return t("status.turn", name=lineup.names[state.mover])

    def occasion(self) -> str:
        state, game = self.match.state, self.match.game.title
        if self.match.over or not state.turn:
            return game
        return t("picture.turn", game=game, turn=state.turn)

    def verdict(self) -> str:
        match, names = self.match, self.lineup.names
        return verdict(match, names) if match.over else absences(match.seating, names)

    def best_move(self) -> str:
        if self.advice is None:
            return ""
        return t("picture.best", advice=best_move_text(self.match, self.match.state, self.advice))

    def marks(self) -> str:
        aids = ", ".join(t(f"aid.{aid}") for aid in self.match.header.help)
        marks = aids and t("result.helped", aids=aids), dice_check(self.match)
        return " ".join(filter(None, marks)) if self.is_result else ""

    def alt_text(self) -> str:
        board = board_for(self.match.game.name)
        opening = f"{self.occasion()} · {self.headline()}."
        details = (
            self._standings() if self.is_result else (board.outline or board.describe)(self.view())
        )
        sentences = opening, self.verdict(), *details, self.best_move(), self.marks(), self.note
        return " ".join(filter(None, sentences))

    def ranking(self) -> list[int]:
        return ranking(self.match, self.match.winners)

    def _standings(self) -> list[str]:
        state, names, board = self.match.state, self.lineup.names, board_for(self.match.game.name)
        sheets, sentences = board.score_sheet(state), []
        for seat in self.ranking():
            figure = board.result_figure(state, seat)
            sheet = "; ".join(f"{label}: {value}" for label, value in sheets[seat])
            sentences.append(
                names[seat] + (figure and f", {figure}") + (sheet and f" ({sheet})") + "."
            )
        return sentences

    def file_name(self) -> str:
        match = self.match
        names = _file_words(" ".join(self.lineup.names))
        moment = (
            t("picture.result") if self.is_result else f"{t('replay.slider')} {len(match.steps)}"
        )
        best = t("grade.best").lower() if self.advice else ""
        parts = match.game.name, names, _file_words(moment.lower()), _file_words(best)
        return "_".join(filter(None, parts)) + ".png"


def _file_words(text: str) -> str:
    """Letters and digits, which every file system takes."""
    words = "".join(letter if letter.isalnum() else " " for letter in text).split()
    return "-".join(words)[:_LONGEST_LABEL].rstrip("-")
