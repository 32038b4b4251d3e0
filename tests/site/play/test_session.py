import pytest

from app import text
from app.play.arrival import arrive
from app.play.daily import daily_game, daily_score
from app.play.history import after_last_turn
from app.play.session import Next, Session, Source
from app.play.standings.results import own_games, tally
from app.play.starting.new_games import quick_game, rematch, take_over
from app.saves.participation import Origin, Role
from app.saves.save import read_save
from app.saves.versions import Relation, relation
from pygame_core import Seat, read_game, write_link, write_record
from pygame_core.review import Decision, Review
from tests.helpers import AGE, ALL_BUT_GIFU_AND_ODANI, new_match, play_on
from tests.site.devices import SITE, first_release_save, new_library, own_save, part_in, saved
from tests.site.sittings import Table
from wartable.bundler.languages import own_strings

AGAINST_BOT = AGE + "bot 2: novice\nseed: 1\n"
TURN = "roll 1123ACD\nfill Gifu D\nroll 111111\ndrop\nroll 11111\n"


def session_of(record, mine=None):
    return saved(new_library(), read_game(record), mine)


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (AGAINST_BOT, Next.CHOICE),
        (AGAINST_BOT + "roll 1123ACD", Next.CHOICE),
        (AGAINST_BOT + "roll 1123ACD\ndrop", Next.CHANCE),
        (AGAINST_BOT + TURN, Next.FORCED),
        (AGAINST_BOT + "roll 1111111\nfill Matsumoto 7", Next.CHANCE),
        (AGAINST_BOT + "roll 1111111\nfill Matsumoto 7\nroll 1111111", Next.BOT),
        (AGE + "seed: 1\nroll 1111111\nfill Matsumoto 7", Next.CHOICE),
        (AGE + "bot 2: novice\nfailed", Next.CHOICE),
        (AGE + "seed: 1\nplay: link\nroll 1111111\nfill Matsumoto 7", Next.FRIEND),
    ],
)
def test_what_happens_next(record, expected):
    assert session_of(record, [0]).next() is expected


def test_undo_passes_forced_moves_and_is_marked():
    session = session_of(AGAINST_BOT + TURN)
    session.undo()
    assert session.match.events == ["roll 1 1 2 3 A C D"]
    assert session.match.header.help == ("undo",)
    assert session.undo_position() is None


@pytest.mark.parametrize("key", ["play: link\n", "daily: 2026-01-01\n"])
def test_by_link_and_in_a_daily_battle_undo_never_crosses_a_roll(key):
    record = AGAINST_BOT + key + "roll 1123ACD\nfill Gifu D\n"
    assert session_of(record).undo_position() == 1
    assert session_of(record + "roll 11ACDD").undo_position() is None


def test_undo_does_not_go_back_to_the_seed_before_a_takeover():
    assert session_of(AGAINST_BOT + "roll 1123ACD\ndrop\nreseed 2").undo_position() is None


def test_with_real_dice_undo_takes_back_the_last_entry():
    assert session_of(AGE + "took Edo\nroll 1123ACD").undo_position() == 1


def test_a_bots_generator_owes_nothing_to_the_seed():
    sessions = [saved(new_library(), new_match("to-war", seed, id="same")) for seed in (1, 2)]
    assert len({session.bot_generator().random() for session in sessions}) == 1


def test_a_rematch_moves_the_seats_with_their_armies():
    match = new_match("to-war", seed=1, seats=("Ann", ("Bo", "master")), id="old", help=("hint",))
    again, part = rematch(match, part_in(match))
    assert again.header.seats == (Seat("Bo", "master"), Seat("Ann"))
    assert again.start.armies == match.start.armies[::-1] != match.start.armies
    assert (part.here, again.header.help) == ({1}, ())
    assert again.header.id != "old"


def test_taking_over_makes_a_new_game_with_new_dice():
    match = play_on(new_match("age-of-war", id="old", by_link=True), events=30)
    fork, part = take_over(match, 10, 1, "master")
    assert (part.origin, part.roles) == (Origin.FORK, (Role.BOT, Role.OWNER))
    assert fork.events[:-1] == match.events[:10]
    assert fork.seed != match.seed
    assert (fork.header.id != "old", fork.header.by_link) == (True, False)
    assert fork.header.seats == (Seat("Master", "master"), Seat("Bo"))


def two_tabs():
    library = new_library()
    first = saved(library, read_game(AGE + "seed: 1\nroll 1123ACD"))
    return library, first, Session.resume(library, library.get(first.slot))


def test_two_tabs_that_disagree_keep_both_versions():
    library, first, second = two_tabs()
    first.match.play("drop")
    second.match.play("fill Gifu D")
    splits = []
    first.on_saved = second.on_saved = splits.append
    first.save()
    second.save()
    assert splits == [False, True]
    last_moves = {save.open().events[-1] for save in library.everything()[0]}
    assert last_moves == {"drop", "fill Gifu D"}


def test_a_tab_that_is_behind_follows_rather_than_overwrites():
    library, first, second = two_tabs()
    play_on(first.match, events=5)
    first.save()
    second.save()
    assert second.match.events == first.match.events == library.get(first.slot).open().events


def test_a_tab_follows_an_undo_but_not_a_write_that_missed_its_own_move():
    library, first, second = two_tabs()
    start = library.text(first.slot)
    first.match.play("drop")
    first.save()
    moved = library.text(first.slot)
    second.follow(start, moved)
    second.follow("something older", start)
    assert len(second.match.steps) == 2
    second.save()
    first.follow(moved, start)
    assert len(first.match.steps) == 1


def test_an_arriving_game_is_related_to_the_saved_one():
    library, whole = new_library(), play_on(new_match("to-war", id="x1", by_link=True))
    assert arrive(library, whole).needs_seats
    saved(library, whole.copy(6), [1])
    other = play_on(whole.copy(3), seed=5, events=5)
    relations = [arrive(library, m).relation for m in (whole.copy(6), whole, whole.copy(4), other)]
    assert relations == [Relation.SAME, Relation.NEWER, Relation.OLDER, Relation.DIFFERENT]
    assert arrive(library, whole).accept().here == {1}
    Session.resume(library, library.get("x1")).keep_copy(whole)
    arrive(library, other).accept()
    assert library.get("x1").open().events == other.events
    assert sorted(len(save.open().steps) for save in library.everything()[0]) == [
        8,
        len(whole.steps),
    ]


def test_a_link_does_not_overwrite_a_save_that_cannot_be_read():
    library = new_library()
    library.store.set("wartable.game.x1", '{"version": 99}')
    arrive(library, read_game(write_link(new_match("to-war", id="x1")))).accept()
    saves, unreadable = library.everything()
    assert (len(saves), [entry.raw for entry in unreadable]) == (1, ['{"version": 99}'])


def test_catching_up_starts_after_my_last_turn():
    match = play_on(new_match("to-war"), events=6)
    assert [after_last_turn(match, frozenset({seat})) for seat in (0, 1)] == [4, 6]
    assert after_last_turn(match.copy(4), frozenset({1})) == 0


def test_a_daily_battle_never_changes():
    age, war = (daily_game(game, "2026-12-25", "").match for game in ("age-of-war", "to-war"))
    assert (age.header.seed, age.play_chance().event) == (2304899725, "roll 1 3 3 A A C C")
    assert [option.value for option in war.header.options] == ["west 2", "east 2"]
    assert war.play_chance().event == "deal sword sword spear levy rider lancer"
    assert daily_game("age-of-war", "2026-12-26", "").match.seed != age.seed


def test_a_daily_score_counts_only_my_decisions():
    costs = [(0, 0.0), (1, 0.5), (0, 0.015), (0, 0.025), (0, 0.06)]
    decisions = tuple(Decision(0, seat, "", "", cost, 0.1, True) for seat, cost in costs)
    score = daily_score(Review((), decisions, ((0, 0, 0.4),), (), exact=True))
    assert score == (75, 1, 4, "🟩🟨🟧🟥")


def test_my_record_counts_finished_games_with_one_seat_of_mine():
    library, ending = new_library(), "resign 1"
    for extra, mine in [
        ("bot 2: master\n", [0]),
        ("bot 2: master\nhelp: hint\n", [0]),
        ("bot 1: novice\n", [1]),
        ("", [0, 1]),
        ("", []),
    ]:
        saved(library, read_game(AGE + extra + ending), mine)
    saved(library, read_game(AGAINST_BOT))
    for origin in (Origin.FORK, Origin.IMPORTED):
        saved(library, read_game(AGE + "bot 2: master\n" + ending), [0], origin)
    rows = tally(own_games(library.everything()[0], "age-of-war"))
    assert rows == {"novice": {"won": 1}, "master": {"lost": 2, "helped": 1}}


def test_when_dice_are_final_undo_stops_at_anothers_move_but_takes_back_my_real_dice():
    by_link = AGE + "play: link\n"
    assert session_of(by_link + "took Edo", [0]).undo_position() == 0
    assert session_of(by_link + "took Edo\ntook Gifu", [0]).undo_position() is None
    assert session_of(by_link + "roll 1123ACD", [0]).undo_position() == 0


def test_a_finished_daily_battle_cannot_be_undone():
    ending = ALL_BUT_GIFU_AND_ODANI + "took Gifu\ntook Odani"
    assert session_of(AGE + ending).undo_position() == 1
    assert session_of(AGE + "daily: 2026-01-01\n" + ending).undo_position() is None


@pytest.mark.parametrize(
    "other",
    [AGE + "seed: 2\n", AGE + "seed: 1\nbot 2: novice\n", AGE + "seed: 1\nholds 1: Edo\n"],
    ids=["seed", "seats", "start"],
)
def test_another_set_up_is_another_game_though_the_moves_agree(other):
    mine = read_game(AGE + "seed: 1\nroll 1123ACD")
    assert relation(mine, read_game(other + "roll 1123ACD")) is Relation.DIFFERENT
    assert relation(mine, read_game(AGE + "seed: 1\ntitle: x\nroll 1123ACD")) is Relation.SAME


@pytest.mark.parametrize("events", ["roll 1123ACD\ndrop", "roll 1111111"], ids=["newer", "other"])
def test_an_arriving_version_keeps_my_title_and_the_help_of_both(events):
    library, header = new_library(), AGE + "id: x\nseed: 1\n"
    saved(library, read_game(header + "title: Mine\nhelp: undo\nroll 1123ACD"))
    arrive(library, read_game(header + "title: Theirs\nhelp: hint\n" + events)).accept()
    header = library.get("x").open().header
    assert (header.title, header.help) == ("Mine", ("hint", "undo"))


def test_a_move_is_taken_only_in_its_position_and_from_whoever_is_due():
    session = session_of(AGAINST_BOT + "roll 1123ACD")
    assert not session.accept(Source.PERSON, 0, ["drop"])
    assert not any(session.accept(s, 1, ["drop"]) for s in (Source.BOT, Source.SEED, Source.RULES))
    assert len(session.match.steps) == 1
    assert session.accept(Source.PERSON, 1, ["drop"])
    assert not session.accept(Source.PERSON, 1, ["drop"])
    assert session.match.events[1:] == ["drop"]


def test_someone_who_is_called_player_is_not_called_you():
    assert quick_game("to-war", "", "novice").participation.unnamed == {0, 1}
    named = Session(new_library(), *quick_game("to-war", "Player", "novice"))
    unnamed = Session(new_library(), *quick_game("to-war", "", "novice"))
    assert (named.lineup.names, unnamed.lineup.names) == (("Player", "Novice"), ("You", "Novice"))
    text.use(own_strings(SITE)["sv"])
    assert (named.lineup.names, unnamed.lineup.names) == (("Player", "Novis"), ("Du", "Novis"))


def test_playing_from_here_starts_without_help_and_with_a_name_for_each_seat():
    match = new_match("age-of-war", seats=("Ann", "Bo", "Cy"), help=("hint",))
    header = take_over(match, 0, 1, "master").match.header
    assert ([seat.name for seat in header.seats], header.help) == (
        ["Master 1", "Bo", "Master 2"],
        (),
    )


OWNER, GUEST, BOT, FRIEND = Role


@pytest.mark.parametrize(
    ("slot", "lines", "mine", "origin", "roles"),
    [
        ("a", "bot 2: novice", [0], Origin.OWN, (OWNER, BOT)),
        ("a", "", [0, 1], Origin.OWN, (OWNER, GUEST)),
        ("a", "play: link", [1], Origin.INVITED, (FRIEND, OWNER)),
        ("a", "bot 2: master\ndaily: 2026-01-01", [0], Origin.DAILY, (OWNER, BOT)),
        ("a", "bot 2: master\ndaily: 2026-01-01", [], Origin.IMPORTED, (GUEST, BOT)),
        ("r0123abcd", "bot 2: novice", [0], Origin.IMPORTED, (OWNER, BOT)),
        ("a", "bot 2: novice\nreseed 1", [0], Origin.FORK, (OWNER, BOT)),
    ],
)
def test_a_save_of_the_first_release_gets_its_likely_origin_and_roles(
    slot, lines, mine, origin, roles
):
    old = first_release_save(slot, read_game(f"{AGE}seed: 1\n{lines}"), mine)
    session = Session.resume(new_library(), read_save(slot, old.text()))
    assert session.participation[:2] == (origin, roles)


def test_a_fork_of_the_first_release_does_not_count_in_my_record():
    library, ending = new_library(), play_on(new_match("to-war", seats=("A", ("B", "novice"))))
    fork = play_on(take_over(ending, 4, 0, "novice").match)
    for slot, match in ("own", ending), ("fork", fork):
        library.put(first_release_save(slot, match))
    list(library.migrate(library.awaiting_migration()))
    assert [save.slot for save in own_games(library.everything()[0], "to-war")] == ["own"]


def test_a_friends_record_does_not_count_though_it_is_finished_here():
    library = new_library()
    session = arrive(library, read_game(AGAINST_BOT), in_file=True).accept()
    session.take_version(Source.LINK, play_on(session.match.copy()))
    assert library.get(session.slot).over
    assert own_games(library.everything()[0], "age-of-war") == []


def test_a_draw_is_no_shared_win():
    save = own_save(
        "a", new_match("age-of-war", seats=("A", "B", ("C", "novice")), by_link=True), 1
    )
    saves = [save._replace(winners=w) for w in ([0, 1], [0, 1, 2])]
    assert tally(saves) == {"novice": {"shared": 1, "drawn": 1}}


EXPORT = AGE + "id: x\nseed: 1\ntitle: Mine\nbot 2: novice\nroll 1123ACD\ndrop\n"


@pytest.mark.parametrize(
    ("old", "new", "origin"),
    [("Mine", "Edited", Origin.OWN), ("Ann", "Åsa", Origin.OWN), ("drop", "", Origin.IMPORTED)],
)
def test_an_edited_export_offers_mine_the_files_or_both(old, new, origin):
    library, edited = new_library(), read_game(EXPORT.replace(old, new))
    mine = write_record(saved(library, read_game(EXPORT)).match)
    assert not arrive(library, read_game(mine), in_file=True).needs_choice
    arrival = arrive(library, edited.copy(), in_file=True)
    assert arrival.needs_choice
    copy = arrival.keep_both()
    assert (copy.match.events, copy.participation.origin) == (edited.events, Origin.IMPORTED)
    assert write_record(library.get("x").open()) == mine
    assert arrival.accept().participation.origin is origin
    assert write_record(library.get("x").open()) == write_record(edited)


def test_a_link_is_outdated_only_by_a_later_link():
    library, whole = new_library(), play_on(new_match("to-war", id="x", by_link=True), events=9)
    session = arrive(library, whole.copy(4)).accept([1])
    for length, outdated in (5, False), (6, False), (8, True):
        session.take_version(Source.LINK, whole.copy(length))
        assert arrive(library, whole.copy(4)).is_outdated is outdated


def test_an_opponents_title_never_arrives():
    library, whole = new_library(), play_on(new_match("to-war", id="x", by_link=True, title="Ha"))
    for length, title in (4, ""), (6, ""), (8, "Mine"):
        if title:
            library.rename(library.get("x"), title)
        arrive(library, whole.copy(length)).accept([1])
        assert library.get("x").title == title


def test_an_old_tab_writes_nothing_while_a_new_one_catches_up():
    whole = play_on(new_match("to-war", by_link=True, id="x"), events=6)
    old = Table(whole.copy(4), [0])
    old.clock.advance()
    before = old.library.text("x")
    arrive(old.library, whole).accept()
    arrived = old.library.text("x")
    old.session.follow(before, arrived)
    old.clock.advance()
    assert (old.match.events, old.library.text("x")) == (whole.events, arrived)
