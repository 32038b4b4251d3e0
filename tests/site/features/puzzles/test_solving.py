"""Choosing a puzzle, answering it and seeing its solution, without a browser."""

from functools import cache
from itertools import pairwise

import pytest

from app.drawing.view import View
from app.features.habits.practice import teaches
from app.features.puzzles.answers import Outcome
from app.features.puzzles.attempt import Attempt, AttemptDraft
from app.features.puzzles.choice import next_task
from app.features.puzzles.progress import PuzzleProgress
from app.features.puzzles.request import LEVEL, Request, read_request
from app.features.puzzles.result import chat_text
from app.features.puzzles.screen import words
from app.features.puzzles.solving import Phase, Solving
from app.features.puzzles.task import position_task, shipped_task
from app.games import board_for
from app.play.minds import Minds
from app.saves.store import Store
from app.saves.streak import DAY, LocalTime, streak
from app.text import t
from pygame_core import GAMES, finish, read_game, write_record
from pygame_core.link import read_link, write_fragment
from pygame_core.mind import Assessment
from pygame_core.puzzles import PuzzleSet, question, themes
from tests.helpers import AGE, DEALS, WAR
from tests.site.devices import Clock, Disk
from wartable.shipped_puzzles import open_puzzles

TODAY = "2026-12-25"
WAR_GAME, AGE_GAME = GAMES["to-war"], GAMES["age-of-war"]
shipped = cache(lambda name: open_puzzles(GAMES[name]))


class Device:
    """Stands in for the screen, and notes what the board showed."""

    pace = 1.0
    seconds = 0

    def __init__(self, game=AGE_GAME):
        self.game, self.found, self.day = game, shipped(game.name), 20_000
        self.disk, self.clock, self.shown = Disk(), Clock(), []
        self.store, self.drafts = Store(self.disk), Store(Disk())
        self.progress = PuzzleProgress(self.store, game.name, self.now)
        self.draft = AttemptDraft(self.drafts, "here", TODAY, self.now)

    def now(self):
        return LocalTime(self.day * DAY + self.seconds, 0)

    def next(self, wish="", after=""):
        return next_task(Request(self.game, wish), self.found, self.progress, TODAY, after)

    def ask(self, task, **options):
        self.attempt = Attempt(task, self.store, self.draft, self.now)
        self.attempt.keep()
        minds = Minds(self.clock, fetch=None)
        self.solving = Solving(self.attempt, self.clock, minds, self, **options)
        self.solving.start()
        return self.solving

    def answer(self, task, is_right=True):
        self.draft.remove()
        move = task.answers[0] if is_right else wrong_in(task)
        Attempt(task, self.store, self.draft, self.now).answer(move, is_right)
        return task.id

    def show(self):
        self.shown.append((self.solving.phase, self.solving.line, self.solving.marked))
        return 0.25


def wrong_in(task):
    return next(move for move in task.match.state.legal() if move not in task.answers)


def test_an_address_names_a_game_and_a_wish():
    assert read_request("to-war") == Request(WAR_GAME)
    assert read_request("to-war-2026-12-24").date(TODAY) == "2026-12-24"
    assert read_request("to-war-today").date(TODAY) == TODAY
    assert read_request("age-of-war-steal").address == "puzzles-age-of-war-steal"
    assert not read_request("to-war-steal").is_known
    assert [read_request(rest) for rest in ("", "to", "to-warx")] == [None] * 3


@pytest.mark.parametrize("game", [AGE_GAME, WAR_GAME], ids=lambda game: game.name)
def test_every_theme_has_words_and_an_address_of_its_own(game):
    for code in themes(game):
        assert t(f"puzzle.theme.{code}") != t(f"puzzle.about.{code}")
        assert Request(game, code).date(TODAY) is None and code not in ("mistakes", "level")


def test_todays_puzzle_comes_first_until_it_has_ended():
    device = Device()
    daily = device.next()
    assert (daily.id, daily.date) == (device.found.of_date(TODAY).id, TODAY)
    device.answer(daily, is_right=False)
    assert device.next().id == daily.id
    assert not device.next("level").date
    device.answer(daily)
    assert device.next().id != daily.id and not device.next().date
    assert device.next("today").id == daily.id


def test_the_next_is_at_my_level_or_of_my_theme_and_never_runs_out():
    device = Device()
    puzzles = device.found.puzzles
    few = list({(puzzle.level, puzzle.theme): puzzle for puzzle in puzzles}.values())
    device.found = PuzzleSet(few, few[:1], 1)
    last = device.answer(device.next())
    assert device.next().asked.level == device.progress.level()
    assert device.next(few[-1].theme).asked.theme == few[-1].theme
    asked = [last] + [
        last := device.answer(device.next(after=last)) for _ in range(2 * len(few) - 1)
    ]
    assert len(set(asked[: len(few)])) == len(set(asked[len(few) :])) == len(few)


def test_a_failed_puzzle_comes_back_the_next_day_and_not_before():
    device = Device()
    device.answer(device.next())
    failed = device.answer(device.next(), is_right=False)
    assert device.next().id != failed
    assert device.progress.is_due_tomorrow(failed) and not device.progress.has_come_back(failed)
    device.day += 1
    assert device.next().id == failed and device.progress.has_come_back(failed)


def test_no_theme_comes_twice_running_at_my_level():
    device, last = Device(WAR_GAME), ""
    asked = [last := device.answer(device.next("level", last), n % 3 > 0) for n in range(20)]
    assert all(a != b for a, b in pairwise(device.found.by_id[id].theme for id in asked))


def test_failed_puzzles_come_back_by_turns_with_new_ones():
    device = Device()
    failed = [device.answer(device.next("level"), is_right=False) for _ in range(3)]
    device.day += 1
    last = ""
    asked = [last := device.answer(device.next("level", last)) for _ in range(6)]
    assert sorted(asked[::2]) == sorted(failed) and not {*asked[1::2]} & {*failed}


@pytest.mark.parametrize("game", [AGE_GAME, WAR_GAME], ids=lambda game: game.name)
def test_a_miss_is_taken_back_and_then_the_solution_is_explained_against_it(game):
    device = Device(game)
    task = device.next()
    solving, wrong, right = device.ask(task), wrong_in(task), task.answers[-1]
    solving.choose(wrong)
    solving.choose(right)  # A second tap.
    device.clock.advance()
    assert device.shown[0] == (Phase.MISSED, (wrong,), None)
    assert (solving.can_act, solving.line, solving.right_move) == (True, (), None)
    assert solving.figures.cost(wrong) >= game.puzzles().margin - 1e-9
    solving.choose(right)
    device.clock.advance()
    assert (solving.phase, solving.line[0], device.attempt.misses) == (Phase.EXPLAINING, right, 1)
    assert solving.solution.reasons == finish(
        game.teacher().compare(task.match.state, right, wrong)
    )
    assert device.attempt.rating_change == device.progress.rating() - 1000 < 0


def test_a_reload_keeps_the_puzzle_and_a_miss_that_was_still_on_the_board():
    device = Device()
    device.answer(device.next())
    task = device.next()
    device.ask(task).choose(wrong_in(task))
    device.solving.stop()
    assert device.next().id != task.id
    again = device.draft.task(device.found, device.store, AGE_GAME.name)
    device.ask(again).choose(task.answers[0])
    assert (again.id, device.attempt.misses) == (task.id, 1)
    assert device.attempt.rating_change < 0
    assert (
        AttemptDraft(device.drafts, "here", "2026-12-26").task(device.found, device.store, "x")
        is None
    )


@pytest.mark.parametrize(("minutes", "days"), [(2, 2), (180, 1)])
def test_a_puzzle_stays_and_keeps_the_streak_for_a_sitting_past_midnight(minutes, days):
    device = Device()
    device.answer(device.next(LEVEL))
    device.day, device.seconds = device.day + 1, 9 * 3600
    task = device.next()
    device.ask(task)
    device.seconds = DAY - 60
    device.ask(task)
    device.seconds += minutes * 60
    after_reload = AttemptDraft(device.drafts, "here", "2026-12-26", device.now)
    kept = after_reload.task(device.found, device.store, AGE_GAME.name)
    assert (kept and (kept.id, kept.date)) == ((task.id, TODAY) if days == 2 else None)
    device.solving.choose(task.answers[0])
    assert streak(device.store, device.now()).days == device.attempt.streak() == days


def test_a_sitting_past_midnight_counts_for_the_new_day_if_the_old_one_counts_already():
    device = Device()
    device.seconds = DAY - 60
    device.answer(device.next(LEVEL))
    device.ask(task := device.next())
    device.seconds += 120
    device.solving.choose(task.answers[0])
    assert streak(device.store, device.now()) == (2, 2, True)


@pytest.mark.parametrize("game", [AGE_GAME, WAR_GAME], ids=lambda game: game.name)
@pytest.mark.parametrize(("wish", "result"), [(LEVEL, None), ("", (0, Outcome.SHOWN, False))])
def test_a_puzzle_whose_solution_was_seen_in_a_copy_is_not_rated(game, wish, result):
    device = Device(game)
    task = device.next(wish)
    device.ask(position_task(read_link(write_fragment(task.as_shown())))).give_up()
    assert device.progress.answers() == []
    device.ask(task).choose(task.answers[0])
    assert (device.progress.ratings(), device.progress.daily(TODAY)) == ([1000], result)
    device.answer(device.next(LEVEL))
    assert device.progress.rating() > 1000


@pytest.mark.parametrize("fields", [{"misses": "9"}, {"found": "fill Mars 1", "ending": [1]}])
def test_a_damaged_draft_is_a_fresh_start(fields):
    device = Device()
    task = device.next()
    device.draft.write({"id": task.id, "misses": 0, "change": 0, **fields})
    assert device.ask(task).can_act
    assert (device.attempt.misses, device.attempt.found) == (0, None)


def test_giving_up_marks_the_answer_plays_it_and_counts_as_no_success():
    device = Device()
    task = device.next()
    solving, right = device.ask(task), task.answers[0]
    solving.give_up()
    solving.choose(right)
    device.clock.advance()
    assert (Phase.SHOWING, (), right) in device.shown
    assert (solving.phase, solving.line[0]) == (Phase.EXPLAINING, right)
    assert device.progress.daily(TODAY) == (0, Outcome.SHOWN, False)
    solving.look_back()
    assert (solving.line, solving.marked) == ((), right)
    solving.look_back()
    device.clock.advance()
    assert (solving.line, solving.marked) == (solving.solution.line, None)


def test_a_days_puzzle_that_another_tab_has_ended_is_not_asked_again():
    device = Device()
    task = device.next()
    device.answer(task, is_right=False)
    device.answer(task)
    device.draft.remove()
    assert not device.ask(task).can_act
    assert (device.attempt.misses, device.attempt.ending) == (1, Outcome.RIGHT)


def test_a_result_for_a_chat_tells_nothing_of_the_puzzle():
    device = Device()
    device.disk.full = True
    task = device.next()
    device.answer(task, is_right=False)
    device.answer(task)
    assert chat_text(AGE_GAME, TODAY, device.progress.daily(TODAY), 3, "site/").split("\n") == [
        "War Table · Age of War · Puzzle of 2026-12-25",
        "🟥🟩 Solved in 2 tries",
        "3 days in a row",
        "site/#puzzles-age-of-war-2026-12-25",
    ]


def test_a_linked_position_loses_its_seeds_and_every_note_but_the_last():
    record = AGE + "id: live\nseed: 81723\nnote Early\nreseed 5512\nroll 1123ACD\nnote Late"
    task = position_task(read_game(record))
    assert task.remark == "Late"
    assert not {"81723", "5512", "Early", "Late", "live"} & set(write_record(task.match).split())
    assert task.lineup.names == ("Ann", "Bo")
    assert shipped_task(shipped("to-war").puzzles[0]).lineup.names.count("You") == 1


def test_with_one_try_any_move_leads_to_the_solution():
    device = Device(WAR_GAME)
    task = position_task(read_game(WAR + DEALS + "draw lancer"))
    advice = finish(WAR_GAME.mind().assess(task.match.state))
    solving = device.ask(task, one_try=True)
    solving.choose(advice.moves[-1][0])
    assert solving.phase is Phase.JUDGING
    device.clock.advance()
    assert (solving.line, device.attempt.ending) == ((advice.best,), Outcome.SHOWN)
    assert not solving.question.exact
    assert streak(device.store, device.now()).days == 0


def test_a_nearly_best_answer_is_right_and_is_told_the_best():
    device = Device()
    task = position_task(read_game(AGE + "roll 1123ACD"))
    solving = device.ask(task)
    device.clock.advance()
    best, good, *rest = task.match.state.legal()
    solving.advice = Assessment(
        (0.6, 0.4), ((best, 0.604), (good, 0.597), *((move, 0.5) for move in rest)), exact=True
    )
    solving.question = question(AGE_GAME, task.match.state, solving.advice)
    solving.choose(good)
    device.clock.advance()
    mine, better, *_ = words.explanation(solving)
    assert (mine.grade, better.grade, words.verdict(device.attempt)) == ("good", "best", "Solved!")
    assert "59.7%" in mine.text and "60.4%" in better.text


def test_a_solution_that_i_did_not_find_is_not_told_as_my_move():
    device = Device()
    solving = device.ask(device.next())
    solving.give_up()
    device.clock.advance()
    assert words.last_event(solving) == "The board shows the best move."


def test_estimates_that_contradict_a_shipped_answer_are_not_shown():
    device = Device()
    task = device.next()
    solving = device.ask(task)
    device.clock.advance()
    moves = ((wrong_in(task), 0.6), (task.answers[0], 0.5))
    solving.advice = Assessment((0.6, 0.4), moves, exact=False)
    solving.choose(task.answers[0])
    device.clock.advance()
    assert (device.attempt.ending, solving.figures) == (Outcome.RIGHT, None)
    assert solving.solution == (task.answers[:1], (), None)


@pytest.mark.parametrize(("share", "ending"), [(1, "You win!"), (0.5, "A draw")])
def test_a_forced_result_is_played_to_the_end_while_it_is_explained(share, ending):
    def is_forced(puzzle):
        after = puzzle.match().state.apply(puzzle.answers[0])
        is_late = not after.over and sum(map(len, after.reserves)) <= 2
        return is_late and finish(WAR_GAME.mind().assess(puzzle.match().state)).moves[0][1] == share

    device = Device(WAR_GAME)
    for puzzle in filter(is_forced, device.found.puzzles):
        solving = device.ask(shipped_task(puzzle))
        solving.choose(puzzle.answers[0])
        device.clock.advance()
        if solving.line[1:]:
            break
    assert words.last_event(solving) == ending
    assert (Phase.EXPLAINING, solving.line[:1], None) in device.shown


def test_the_solver_is_you_also_in_a_link_to_a_listed_puzzle():
    task = position_task(shipped("to-war").puzzles[0].match())
    assert words.turn(task) == "Your move"


def test_the_last_cards_of_a_reserve_are_shown_and_spoken():
    puzzle = next(
        p for p in shipped("to-war").puzzles if {*map(len, p.match().state.reserves)} <= {1, 2}
    )
    task = shipped_task(puzzle)
    state = task.match.state
    scene = board_for("to-war").scene(View(state, task.lineup.names), 360, 480)
    for seat, reserve in enumerate(state.reserves):
        (pile,) = (item for item in scene.items if item.id == f"pile-{seat}")
        assert reserve in pile.picture.details
        cards = ", ".join(f"{u.name.title()} {u.attack}/{u.counter}" for u in reserve)
        assert f"Left in the reserve: {cards}." in words.outline(task)


@pytest.mark.parametrize(
    ("id", "asked", "told"),
    [
        ("2de46332", "Which move holds the draw?", "It holds the draw."),
        ("088ca2d9", "Which move gives the best chance to win?", "to win and 50% to draw."),
        ("251e895d", "Which move gives the best chance to win?", "Chance to win 50% (exact)."),
    ],
)
def test_a_draw_is_asked_for_and_told_as_one(id, asked, told):
    device = Device(WAR_GAME)
    task = shipped_task(device.found.by_id[id])
    solving = device.ask(task)
    device.clock.advance()
    assert words.question_text(solving) == asked
    assert bool(device.shown) == ("draw" in asked), "the question is shown anew"
    missed = words.miss(solving, solving.advice.moves[-1][0]).text
    assert ("leads to a loss" in missed) == ("draw" in told)
    solving.choose(task.answers[0])
    device.clock.advance()
    assert words.explanation(solving)[0].text.endswith(told)


@pytest.mark.parametrize(
    ("runner_up", "is_my_blunder", "is_close"),
    [(0.56, False, True), (0.56, True, False), (0.5, False, False)],
)
def test_no_clear_answer_is_said_only_of_a_close_call(runner_up, is_my_blunder, is_close):
    device = Device(WAR_GAME)
    task = position_task(read_game(WAR + DEALS + "draw lancer"))
    best, second, *rest = task.match.state.legal()
    solving = device.ask(task._replace(played=rest[0]) if is_my_blunder else task)
    solving.stop()
    moves = ((best, 0.6), (second, runner_up), *((move, 0.3) for move in rest))
    solving.advice = Assessment((0.6, 0.4), moves, exact=False)
    solving.question = question(WAR_GAME, task.match.state, solving.advice)
    solving.choose(best)
    device.clock.advance()
    assert ("no clear answer" in words.explanation(solving)[-1].text) == is_close


def test_an_answer_to_a_puzzle_that_has_left_the_set_still_counts():
    device = Device(WAR_GAME)
    former = device.found.of_date("2026-12-12")
    assert former.id == "080203e3" and former not in device.found.puzzles
    device.answer(shipped_task(former), is_right=False)
    device.day += 1
    assert device.progress.rating() < 1000 and device.progress.due() == [former.id]
    assert device.next("level").id in {puzzle.id for puzzle in device.found.puzzles}


def test_the_puzzles_on_a_lesson_are_about_it_and_a_reload_keeps_their_count():
    device, last = Device(WAR_GAME), ""
    assert not read_request("to-war-lesson-drop").is_known
    asked = {last := device.answer(device.next("lesson-tw_guard", last)) for _ in range(5)}
    assert len(asked) == 5 and all(teaches("tw_guard", device.found.by_id[id]) for id in asked)
    task = device.next("lesson-tw_guard")._replace(number=3)
    device.ask(task)
    again = device.draft.task(device.found, device.store, WAR_GAME.name)
    assert (again.id, words.kind_of(again, TODAY, str)) == (task.id, "Puzzle 3 of 5")
