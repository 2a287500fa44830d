from dataclasses import replace
from datetime import date, datetime, time, timedelta, timezone
from unittest.mock import Mock

import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game import events as ev
from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.rules import PRESETS
from mastermind_qt.game.sharing.numbers import daily_code
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.protocol.commands import Guess
from mastermind_qt.runtime import today
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.storage import daily
from mastermind_qt.view.words.kinds import say
from mastermind_qt.view.words.pages.daily import daily_status
from mastermind_qt.view.words.sharing import shared_result
from tests.storage import samples
from tests.storage.probes import contents, reason_of, run_sql

RULES = samples.MASTERMIND
TODAY = date(2026, 3, 1)
CODE = RULES.format(daily_code(RULES, TODAY))
SWAPPED = CODE[:2] + CODE[3] + CODE[2]


@pytest.fixture(autouse=True)
def be_at(monkeypatch):
    def be_at(days, hours_east=0, clock=time(12)):
        zone = timezone(timedelta(hours=hours_east))
        moment = datetime.combine(TODAY + timedelta(days), clock, zone)
        monkeypatch.setattr(today, "now", lambda: moment)

    be_at(0)
    return be_at


@pytest.fixture
def crack(programs, games):
    def crack(day=None):
        session = programs.start(games.daily(RULES, "Red", day))
        session.perform(Guess(daily_code(RULES, session.record.kind.day)))
        programs.close(session)
        return session.record

    return crack


def streak(games):
    return Archive(games.journal).daily_status(RULES).streak


@pytest.fixture
def games(programs):
    return programs.games()


@pytest.fixture
def play(programs, games):
    def play(*guesses, rules=RULES):
        session = programs.start(games.daily(rules, "Red", TODAY, again=True))
        programs.guess(session, *guesses)
        programs.close(session)
        return session.record

    return play


def result(games, record):
    return shared_result(record, Archive(games.journal).streak_after(record))


def status(games):
    return daily_status(Archive(games.journal).daily_status(RULES, TODAY))


def test_an_unfinished_attempt_is_continued_and_a_later_one_is_practice(games, play):
    assert status(games) == ""
    begun = play(SWAPPED)
    assert status(games) == "Begun today."
    finished, again = play(CODE), play(CODE)
    assert (finished.id, finished.origin, again.origin) == (begun.id, Origin.DAILY, Origin.RETRIED)
    assert status(games) == "Cracked in 2 today. Streak: 1 day."
    assert result(games, again).endswith("as practice")


@pytest.mark.parametrize(
    ("guess", "line"),
    [(SWAPPED, "Not cracked today."), (CODE, "Cracked in 1 today. Streak: 1 day.")],
)
def test_deleting_the_game_gives_no_second_attempt(games, play, guess, line):
    games.journal.delete(play(guess).id)
    assert play(SWAPPED, CODE).origin is Origin.RETRIED
    assert status(games) == line


def test_each_preset_has_its_attempt_but_other_rules_give_no_preview(play):
    play(CODE, rules=replace(RULES, tries=30))
    assert play(CODE).origin is Origin.RETRIED
    assert play(rules=PRESETS["classic"]).origin is Origin.DAILY


@pytest.mark.parametrize("change", [{"tries": None}, {"tries": 11}, {"digits": True}, {"holes": 5}])
def test_changed_rules_count_for_no_streak_and_end_none(games, play, change):
    samples.crack(games.journal, origin=Origin.DAILY, day=TODAY - timedelta(1))
    rules = replace(RULES, **change)
    record = play(rules=rules)
    assert say(record.kind.words(record).note) == (
        "The rules are changed, so this does not count for the streak. "
        "Playing it uses up today's attempt."
    )
    record = play(rules.format(daily_code(rules, TODAY)), rules=rules)
    assert result(games, record).endswith("Played with changed rules")
    assert "Streak: 1 day." in status(games)
    assert Archive(games.journal).daily_status(rules, TODAY).streak == (rules.holes == RULES.holes)


def test_an_attempt_that_is_open_elsewhere_is_refused(programs, games):
    programs.start(games.daily(RULES, "Red", TODAY))
    assert reason_of(games.daily, RULES, "Red", TODAY) is Reason.IN_USE


def test_a_damaged_attempt_leaves_the_code_playable(games, play):
    play(SWAPPED)
    run_sql(games.journal.database.path, "DELETE FROM private")
    assert play(CODE).origin is Origin.RETRIED


def test_the_result_to_copy_has_the_marks_and_no_guess(games, play):
    assert result(games, play(SWAPPED, CODE)).splitlines() == [
        "Daily code 2026-03-01, Mastermind: 2/12",
        "●●○○",
        "●●●●",
        "Streak: 1 day.",
    ]


@pytest.mark.parametrize(
    ("days", "length"),
    [
        ("sss", 3),
        ("ss-", 2),
        ("ssb", 2),
        ("ssf", 0),
        ("s-ss", 2),
        ("sfs", 1),
        ("ss--", 0),
        ("shs", 2),
    ],
)
def test_the_streak_counts_days_running(journal, days, length):
    """A letter a day up to today: solved, failed, begun, solved with help, or none."""
    for back, letter in enumerate(reversed(days)):
        if letter != "-":
            moves = {"f": (samples.GIVE_UP,), "b": ("1234",)}.get(letter, samples.GUESSES)
            day = TODAY - timedelta(back)
            samples.crack(journal, moves, origin=Origin.DAILY, day=day, helped=letter == "h")
    assert daily.streak(daily.attempts(journal, RULES), TODAY) == length


def test_a_finished_one_opens_at_its_result_and_looking_stores_nothing(programs, games, play):
    record = play(SWAPPED, CODE)
    before = contents(games.journal)
    twice = [programs.start(games.daily(RULES, "Red")) for _ in range(2)]
    for session in twice:
        assert (session.record.id, session.turn.task) == (record.id, Task.OVER)
        assert session.offers.is_open(Action.COPY_RESULT)
        programs.close(session)
    assert contents(games.journal) == before


def test_a_past_day_is_played_but_neither_counts_for_the_streak_nor_bridges_it(games, crack, be_at):
    for day in (-2, 0):
        be_at(day)
        crack()
    yesterday = TODAY - timedelta(1)
    late = crack(yesterday)
    attempt = Archive(games.journal).daily_status(RULES).attempts[yesterday]
    assert (attempt.number, attempt.solved_in, attempt.late) == (late.id, 1, True)
    assert streak(games) == 1


def test_a_past_day_that_was_begun_is_continued(programs, games):
    session = programs.start(games.daily(RULES, "Red", TODAY - timedelta(9)))
    programs.guess(session, SWAPPED)
    programs.close(session)
    again = programs.start(games.daily(RULES, "Red", TODAY - timedelta(9)))
    assert again.record.id == session.record.id


def test_a_future_day_is_refused(games):
    assert reason_of(games.daily, RULES, "Red", TODAY + timedelta(1)) is Reason.FUTURE_DAY


@pytest.mark.parametrize(
    ("plays", "now", "length"),
    [
        pytest.param([(0, -8), (1, -8)], (3, 11), 2, id="landed westwards"),
        pytest.param([(0, -8), (1, -8), (3, 11), (4, 11)], (4, -10), 4, id="there and back"),
        pytest.param([(0, 13), (1, 13)], (0, -10), 2, id="landed eastwards"),
        pytest.param([(0, 13), (1, 13), (2, -10)], (2, -10), 3, id="on after eastwards"),
        pytest.param([(0, -8), (1, -8), (3, -8)], (3, -8), 1, id="missed at home"),
        pytest.param([(0, -8), (2, 1)], (2, 1), 1, id="missed over the Atlantic"),
        pytest.param([(0, 13), (2, -10)], (2, -10), 1, id="missed eastwards"),
        pytest.param([(0, -8), (3, 11)], (3, 11), 1, id="skipped and missed"),
    ],
)
def test_the_date_line_costs_no_streak_but_a_missed_day_does(
    games, crack, be_at, plays, now, length
):
    for where in plays:
        be_at(*where)
        crack()
    be_at(*now)
    assert streak(games) == length


def test_midnight_is_announced_once(programs, qapp, be_at, monkeypatch):
    def let_it_look_twice():
        monkeypatch.setattr(today, "now", now := Mock(wraps=today.now))
        programs.wait(lambda: now.call_count >= 3)  # One call may be this test's own.

    be_at(0, clock=time(23, 59, 59, 990_000))
    midnight, passed = today.Midnight(qapp), []
    midnight.passed.connect(lambda: passed.append(today.today()))
    let_it_look_twice()
    be_at(1, clock=time(23, 59, 59, 990_000))
    let_it_look_twice()
    midnight.deleteLater()
    assert passed == [TODAY + timedelta(1)]


@pytest.mark.parametrize("end", ["open", "abandoned", "cracked"])
def test_an_export_has_the_date_only_if_it_has_the_code(programs, games, play, tmp_path, end):
    record = play(CODE if end == "cracked" else SWAPPED)
    if end == "abandoned":
        record.append(ev.Abandoned(1, ev.Ending.LOST_SECRET))
    Archive(games.journal).export_game(record, file := tmp_path / "daily.json")
    assert (TODAY.isoformat() in file.read_text()) == (end == "cracked")
    friend = Archive(programs.games("Blue").journal)
    assert friend.import_game(file).record.kind.day == (TODAY if end == "cracked" else None)
    assert friend.daily_status(RULES).attempt is None


def test_an_export_with_another_date_is_refused(programs, games, play, tmp_path):
    Archive(games.journal).export_game(play(CODE), file := tmp_path / "daily.json")
    file.write_text(file.read_text().replace("2026-03-01", "2026-03-02"))
    assert reason_of(Archive(programs.games("Blue").journal).import_game, file) is Reason.BAD_FIELD
