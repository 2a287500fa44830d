from dataclasses import replace

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.events import Ending
from mastermind_qt.game.reasons import Reason
from mastermind_qt.runtime.sessions.link import Link
from tests.runtime.programs import ONE_ROUND


def play_round(programs, first, second):
    programs.place(first, "1234")
    programs.guess(second, "5678", "1234")
    programs.place(second, "8765")
    programs.guess(first, "8765")
    programs.reach(first, Task.OVER)
    programs.reach(second, Task.OVER)


def test_both_ends_finish_with_the_same_log(programs):
    host, guest = programs.pair()
    play_round(programs, host, guest)
    assert host.record.events == guest.record.events
    assert (guest.match.score(0), guest.match.score(1)) == (1, 2)
    programs.wait(lambda: host.guest_has_the_end)
    assert not host.record.unfinished


def test_a_rematch_swaps_the_first_codemaker(programs):
    host, guest = programs.pair()
    play_round(programs, host, guest)
    guest.perform(Action.REMATCH)
    programs.wait(lambda: host.rematch_offered)
    assert host.turn.task is Task.OVER
    host.perform(Action.REMATCH)
    play_round(programs, guest, host)
    assert (host.match.score(0), host.match.score(1)) == (2, 1)


def test_in_plain_lines_a_guess_made_while_the_host_is_away_is_played_on_its_return(programs):
    host, guest = programs.pair()
    guest.has_picture = False
    programs.place(host, "1234")
    programs.wait(lambda: guest.turn.board and guest.seconds_left(guest.turn.board))
    programs.close(host)
    programs.wait(lambda: guest.link is Link.RECONNECTING)
    programs.guess(guest, "1243")
    programs.start(programs.games("Red").resume(host.record.id))
    programs.wait(lambda: guest.match.boards[0].history)
    assert guest.match.boards[0].history == [((0, 1, 3, 2), (2, 2))]


def test_a_third_player_is_told_that_the_match_is_full(programs):
    host, _ = programs.pair()
    third = programs.join(host.place.address.port, "Green")
    programs.wait(lambda: third.link is Link.FAILED)
    assert third.problem.reason is Reason.FULL_BUT_OPEN
    assert host.other_present


def test_a_guest_who_leaves_before_the_first_code_frees_the_seat(programs):
    host, guest = programs.pair()
    programs.close(guest)
    programs.reach(host, Task.WAIT_FOR_PLAYER)
    assert programs.games("Blue").journal.unfinished(5) == []
    third = programs.join(host.place.address.port, "Green")
    programs.wait(lambda: third.match)
    assert third.match.setup.names == ("Red", "Green")


def test_both_at_once_scores_as_taking_turns_does(programs):
    host, guest = programs.pair(replace(ONE_ROUND, both_at_once=True))
    programs.place(guest, "8765")
    programs.place(host, "1234")
    programs.guess(guest, "5678")
    programs.guess(host, "8765")
    programs.reach(host, Task.WATCH)
    programs.guess(guest, "1234")
    programs.reach(guest, Task.OVER)
    assert (guest.match.score(0), guest.match.score(1)) == (1, 2)
    assert guest.match.outcome.ending is Ending.POINTS
