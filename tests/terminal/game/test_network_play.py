"""Two programs over loopback, through pipes."""

import re
import signal
import socket
import sys
import time
from contextlib import ExitStack

import pytest

from tests.systems import needs_refusals
from tests.terminal.console import Console
from tests.terminal.driver import Piped, beginning, run

HOST = ("host", "--bind", "127.0.0.1", "--port", 0, "--name", "Red", "--rounds", 1, "--maker", "me")


@pytest.fixture
def start():
    with ExitStack() as running:
        yield lambda *arguments, **more: running.enter_context(Piped(*arguments, **more))


def join(start, port, name="Blue"):
    return start("join", f"127.0.0.1:{port}", "--name", name)


def test_a_match_typed_wholly_ahead_ends_with_one_score_on_both_sides(start):
    host = start(*HOST)
    host.send("1234", "give up")
    host.end_input()
    done = run("join", f"127.0.0.1:{host.port()}", "--name", "Blue", typed=["5678", "1234", "8765"])
    assert (host.wait(), done.returncode) == (0, 0)
    for lines in (host.lines, done.lines):
        assert beginning(lines, "Row ", "The code was", "Final score") == [
            "Row 1: 5678  0 black, 0 white",
            "Row 2: 1234  4 black, 0 white",
            "The code was 1234",
            "The code was 8765",
            "Final score: Red 20, Blue -3",
        ]


def test_both_sides_go_on_after_a_kill_and_a_guess_waits_for_the_host(start):
    host = start(*HOST)
    port = host.port()
    guest = join(start, port)
    host.answer("Choose your code", "1234")
    guest.expect("Your guess")
    host.kill()
    assert "claim" not in guest.expect("Reconnecting")
    guest.send("1243")
    host = start("resume")
    assert host.port() == port
    assert guest.expect("Row ", "Your guess") == "Row 1: 1243  2 black, 2 white"
    host.expect("Row 1")
    guest.kill()
    assert "claim the win in" in host.expect("Blue is away")
    guest = start("resume")
    guest.answer("Your guess", "1234")
    guest.answer("Choose your code", "5678")
    host.answer("Your guess", "5678")
    assert host.expect("Final") == guest.expect("Final") == "Final score: Red 1, Blue 2"


def test_board_shows_no_row_while_the_other_player_is_away(start):
    host = start(*HOST)
    with Console("join", f"127.0.0.1:{host.port()}", "--name", "Blue") as guest:
        host.answer("Choose your code", "1234")
        guest.send("5678")
        guest.see("try 2")
        host.kill()
        guest.see("The clock is stopped")
        guest.send("board")
        assert not [line for line in guest.see("Hidden until you are both back") if " 7 " in line]


def test_both_at_once_marks_the_other_board_and_a_rematch_follows(start):
    host = start(*HOST, "--both-at-once")
    guest = join(start, host.port())
    host.send("rematch", "1234", "8765")
    guest.send("rematch", "8765", "5678", "1234")
    assert host.expect("Final") == guest.expect("Final") == "Final score: Red 1, Blue 2"
    assert beginning(host.lines, "Row ", "The code was") == [
        "Row 1: 8765  4 black, 0 white",
        "The code was 8765",
    ]
    theirs = beginning(host.lines, "Their ")
    assert theirs[0] == "Their row 1: 5678  0 black, 0 white"
    assert re.search("1234.*Blue cracked it in 2 tries", theirs[-1])
    guest.answer("Choose your code", "resign")
    assert host.expect("Final") == "Final score: Blue 0, Red 0"
    assert (host.wait(), guest.wait()) == (0, 0)


def test_a_host_waits_again_when_its_guest_quits_before_the_first_code(start):
    host = start(*HOST)
    port = host.port()
    guest = join(start, port)
    guest.answer("Wait for Red", "quit")
    assert guest.wait() == 0
    host.expect("Blue left before")
    join(start, port, "Green")
    host.expect("Match against Green")
    host.answer("Choose your code", "1234")
    host.answer("Wait while", "claim")
    assert host.expect("Sorry") == "Sorry, there is no win to claim."
    host.send("quit")
    assert host.wait() == 0


def test_the_win_can_be_claimed_from_a_player_who_stays_away(start, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from mastermind_qt.protocol import limits\nlimits.CLAIM_SECONDS = 0.5\n"
    )
    host = start(*HOST, PYTHONPATH=tmp_path)
    guest = join(start, host.port())
    host.answer("Choose your code", "1234")
    guest.answer("Your guess", "quit")
    assert "may claim the win" in guest.expect("If you stay away")
    while "keep waiting" not in host.expect("Blue has left; the match is kept."):
        pass
    host.send("5678", "claim")
    assert host.expect("Final") == "Final score: Red 0, Blue 0"
    assert host.next() == "You win!"


def test_a_host_gives_its_address_after_the_port_and_again_when_it_continues(start):
    host = start(*HOST)
    port = host.port()
    assert host.next() == f"Address: 127.0.0.1:{port}  (this computer only)"
    guest = join(start, port)
    host.answer("Choose your code", "1234")
    host.answer("Wait while", "quit")
    assert host.wait() == 0
    guest.expect("Red has left; the match is kept.")
    host = start("resume")
    assert (host.port(), host.next().split()[1]) == (port, f"127.0.0.1:{port}")


@pytest.mark.parametrize("stays", [True, False])
def test_a_guest_who_resigns_while_the_host_is_away_tells_it_later(start, stays):
    host = start(*HOST)
    guest = join(start, host.port())
    host.answer("Choose your code", "1234")
    guest.expect("Your guess")
    host.kill()
    guest.answer("Reconnecting", "resign")
    guest.expect("Final score")
    guest.expect("Red will be told that you resigned")
    if not stays:
        guest.kill()
        guest = start("resume", 2)
    host = start("resume", 1)
    host.expect("Blue resigned.")
    assert (host.wait(), guest.wait()) == (0, 0)
    assert run("resume").returncode == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stop a process")
def test_a_guess_sent_in_time_to_a_host_that_is_stopped_counts(start):
    host = start(*HOST, "--turn-seconds", 3)
    guest = join(start, host.port())
    host.answer("Choose your code", "1234")
    guest.expect("Your guess")
    host.process.send_signal(signal.SIGSTOP)
    guest.send("1243")
    time.sleep(5)
    host.process.send_signal(signal.SIGCONT)
    assert host.expect("Row") == guest.expect("Row") == "Row 1: 1243  2 black, 2 white"


def test_a_guest_finds_its_host_at_another_address(start):
    host = start(*HOST)
    port = host.port()
    guest = join(start, port)
    host.answer("Choose your code", "1234")
    guest.expect("Your guess")
    host.kill()
    guest.expect("Reconnecting")
    guest.send("address 127.0.0.1:1")
    assert "127.0.0.1:1 " in guest.expect("Reconnecting")
    start("resume")
    guest.send(f"address localhost:{port}", "1234")
    guest.expect("The code was 1234")


@needs_refusals
def test_a_refused_connection_and_a_busy_port_are_failures():
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        port = taken.getsockname()[1]
        refused = run("join", f"127.0.0.1:{port}")
        taken.listen()
        busy = run("host", "--bind", "127.0.0.1", "--port", port)
    assert (refused.returncode, busy.returncode) == (1, 1)
    assert "was refused" in refused.stderr
    assert "already in use" in busy.stderr
    assert not beginning(busy.lines, "Listening")
