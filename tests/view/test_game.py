"""What a game's view says, and what it holds back."""

from dataclasses import replace

import msgspec
import pytest

from mastermind_qt import PRESETS
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game import setup
from mastermind_qt.game.actions import Action
from mastermind_qt.game.level import Level
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.kinds.solo import crack
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.address import Address
from mastermind_qt.protocol.commands import Guess
from mastermind_qt.runtime.network.server import Server
from mastermind_qt.view.game.build import view
from mastermind_qt.view.screen import ScreenState
from mastermind_qt.view.values.board import COVERED
from mastermind_qt.view.values.buttons import Place, Tool
from mastermind_qt.view.words.reader import Reader, reader
from tests.runtime.programs import ONE_ROUND, against_computer
from tests.storage.probes import reason_of

RULES = PRESETS["mastermind"]
PLAYED_AS_IT_STOOD = "Time was up, so your row was played as it stood."


@pytest.fixture
def seven(programs):
    """Game 7, in which nine codes fit after the first guess."""
    session = programs.start(programs.games().begin(crack.board(RULES, "Red", 7)))
    programs.guess(session, "1573")
    return session


def hint(programs, game):
    given = game.view.coach.hints
    game.send(Action.HINT)
    programs.wait(lambda: game.view.coach.hints > given)
    return game.view.coach


def test_one_game_is_worded_for_several_readers_at_once(seven):
    own = reader()
    readers = Reader("en"), Reader("en", white_is_exact=True), Reader("fr"), Reader("ru")
    views = [view(seven, ScreenState(), each) for each in readers]
    rows = [each.board.played[0].spoken for each in views]
    assert rows[0].startswith("Row 1: red, blue, pink, yellow; ")
    assert rows[1] == rows[0].replace("black", "?").replace("white", "black").replace("?", "white")
    assert [row.split()[0] for row in rows] == ["Row", "Row", "Ligne", "Ряд"]
    assert len({each.instruction for each in views}) == 3
    assert reader() == own


def test_the_code_and_its_number_are_in_no_view_until_the_end(programs, present):
    session = programs.start(programs.games().begin(crack.board(RULES, "Red", 123456)))
    game, code = present(session), msgspec.json.encode(session.record.private.secrets[0].code)
    sent = msgspec.json.encode(game.view)
    assert (code in sent, b"123456" in sent, game.view.board.code) == (False, False, (COVERED,) * 4)
    game.send(Action.GIVE_UP)
    sent = msgspec.json.encode(game.view)
    assert (code in sent, b"123456" in sent) == (True, True)


def test_a_first_hint_holds_the_codes_back_until_they_are_asked_for(programs, present, seven):
    game = present(seven)
    assert reason_of(game.send, Tool.LIST_CODES) is Reason.NO_CODES_TO_LIST
    coach = hint(programs, game)
    assert (coach.count, coach.codes, coach.list_label) == ("9", (), "Show them")
    game.send(Tool.LIST_CODES)
    assert (len(game.view.coach.codes), game.view.coach.list_label) == (9, "")


def test_only_the_players_own_act_makes_the_warning_count_as_help(present, preferences, seven):
    wrong = (7, None, None, None)
    preferences.warn_of_contradiction = True
    seven.keep_draft(wrong)
    game = present(seven)
    drawn = view(seven, ScreenState(pegs=wrong, warns=True), reader())
    assert (game.view.draft.pegs, game.view.draft.contradiction) == (wrong, "")
    assert (drawn.draft.contradiction, seven.record.helped) == ("", False)
    game.send(Place((7, 5, None, None)))
    assert game.view.draft.contradiction.endswith("contradicts row 1.")
    assert seven.record.helped


def test_only_the_last_row_is_said_to_have_been_played_as_it_stood(programs, present, monkeypatch):
    monkeypatch.setattr(setup, "TURN_SECONDS", range(1, 2))
    terms = Terms(RULES, 1, 1, Maker.OPPONENT)
    session = programs.start(programs.games().begin(against_computer(terms, "Red", Level.EASY)))
    game, reasons = present(session), {}
    game.changed.connect(
        lambda: (
            game.view.board
            and reasons.setdefault(len(game.view.board.played), set()).add(game.view.panel.reason)
        )
    )
    programs.wait(lambda: game.view.is_open(Action.CHECK))
    game.send(Place(session.record.private.secrets[0].code[::-1]))
    programs.wait(lambda: 2 in reasons)
    assert PLAYED_AS_IT_STOOD in reasons[1]
    assert PLAYED_AS_IT_STOOD not in reasons[2]


@pytest.mark.parametrize("has_picture", [True, False])
def test_a_board_is_in_no_view_while_its_clock_is_stopped(programs, present, has_picture):
    host, guest = programs.pair(replace(ONE_ROUND, maker=Maker.OPPONENT))
    programs.place(guest, "1234")
    programs.guess(host, "5678")
    programs.reach(host, Task.GUESS)
    game = present(host, has_picture=has_picture)
    assert len(game.view.board.played) == 1
    programs.close(guest)
    programs.wait(lambda: game.view.cover)
    assert (game.view.board, game.view.cover) == (None, "Hidden until you are both back")
    # Plain lines have printed the row already, and play on.
    assert (b"[4,5,6,7]" in msgspec.json.encode(game.view)) is not has_picture
    assert game.view.is_open(Action.CHECK) is not has_picture


@pytest.mark.parametrize(
    ("reason", "host_may_be_running"),
    [(Reason.SILENT, True), (Reason.NOBODY_THERE, True), (Reason.CONNECTION_REFUSED, False)],
)
def test_a_guest_is_warned_of_a_claim_only_if_the_host_may_be_running(
    programs, reason, host_may_be_running
):
    host, guest = programs.pair()
    programs.place(host, "1234")
    programs.reach(guest, Task.GUESS)
    guest._lost(reason)
    shown = view(guest, ScreenState(), reader())
    assert ("Red may claim the win" in shown.link.text) is host_may_be_running
    assert bool(shown.offers[Action.LEAVE].warning) is host_may_be_running


def test_only_a_host_with_no_visitor_is_told_of_its_firewall(programs, present, monkeypatch):
    monkeypatch.setattr(limits, "NOBODY_CAME_SECONDS", 0.05)
    server = Server()
    assert server.start("127.0.0.1", 0) is None
    try:
        host, waiter = present(programs.host()), present(programs.join(server.port))
        assert "firewall" not in msgspec.json.encode(host.view).decode()
        programs.wait(lambda: waiter.view.addresses and host.view.addresses.advice)
    finally:
        server.close()
    assert host.view.addresses.advice.startswith("Is nobody getting through?")
    assert waiter.view.addresses.rows[0].label == f"127.0.0.1:{server.port}"
    assert waiter.view.addresses.advice == ""


def test_a_watcher_has_not_won_a_drawn_match(programs, present):
    host, guest = programs.pair()
    address = Address("127.0.0.1", host.place.address.port)
    game = present(programs.start(programs.games("Green").watch("Green", address)))
    programs.wait(lambda: game.view.game)
    for maker, breaker in ((host, guest), (guest, host)):
        programs.place(maker, "1234")
        programs.guess(breaker, "1234")
    programs.wait(lambda: game.view.outcome)
    assert host.match.outcome.winner is None
    assert not game.view.outcome.won


def test_a_script_is_not_kept_waiting_for_a_rating(programs, present, seven):
    game = present(seven, has_picture=False, interactive=False)
    game.send(Guess(seven.record.private.secrets[0].code))
    assert (game.view.working, game.view.result.lesson, game.view.result.number) == (False, "", 7)


def test_a_codemaker_sees_how_many_codes_the_other_has_left_and_the_other_does_not(
    programs, present
):
    host, guest = programs.pair()
    maker, breaker = present(host), present(guest)
    programs.place(host, "1234")
    programs.wait(lambda: maker.view.codes_left)
    assert (maker.view.codes_left.count, maker.view.codes_left.sentence) == ("1,680", "")
    programs.guess(guest, "5678")
    programs.wait(lambda: maker.view.codes_left.sentence)
    assert maker.view.codes_left.sentence == "After row 1, Blue has 24 codes left."
    assert breaker.view.codes_left is None
