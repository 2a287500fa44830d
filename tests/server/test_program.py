"""`mastermind-server` as a real process."""

import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from mastermind_qt import __version__
from mastermind_qt.protocol import limits
from mastermind_qt.runtime.sessions.link import Link
from tests.runtime.network.peers import Peers, hello, port_of
from tests.runtime.network.venues import finish_round
from tests.terminal.driver import PATIENCE, Piped, environment, program, run

STAMP = r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d "
LOOPBACK = ("--bind", "127.0.0.1")
# Only Linux lets a pipe be made smaller.
PIPE_BYTES = 4096 if sys.platform == "linux" else 65_536
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@pytest.fixture
def peers(programs):
    opened = Peers(programs.wait)
    yield opened
    opened.close()


def serve(port=0, **variables):
    return Piped("--port", port, *LOOPBACK, name="mastermind-server", **variables)


def next_note(server):
    """The next line of the log, without its time."""
    return re.sub(STAMP, "", server.expect("2"), count=1)


def run_server(*arguments):
    return run(*arguments, name="mastermind-server")


def test_a_match_survives_a_kill_and_is_logged_at_its_start_and_end(programs, monkeypatch):
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.1)
    with serve() as server:
        port = server.port()
        assert server.expect("Players") == f"Players join at 127.0.0.1:{port}"
        assert server.expect("An unfinished") == "An unfinished match is kept for 7 days."
        red = programs.join(port, "Red")
        programs.wait(lambda: red.link is Link.WAITING)
        blue = programs.join(port)
        programs.place(red, "1234")
        programs.guess(blue, "5678")
        programs.wait(lambda: blue.match.boards[0].history)
        match = f"Match {red.match.setup.id[:8]}"
        assert next_note(server) == f'{match} started: "Red" against "Blue"'
    with serve(port) as server:
        finish_round(programs, red, blue)
        assert next_note(server) == f'{match} ended (points): "Red" 1, "Blue" 2, "Red" wins'


def test_the_log_has_one_harmless_line_for_each_start_and_refusal(peers):
    with serve(PYTHONIOENCODING="ascii") as server:
        port = server.port()
        first = peers.connect(port)
        first.send(hello('\x1b[2J\u202e{id}"\n%sЯ'))
        first.expect("waiting")
        peers.connect(port).send(hello("Eve\r\nMatch 1 ended"))
        names = next_note(server).partition(": ")[2]
        assert names == r'"[2J{id}\" %s\u042f" against "Eve Match 1 ended"'
        peers.connect(port).write(b"\x1b[2J" * 2000)
        assert next_note(server) == "Refused 127.0.0.1: line-too-long limit=4096"


@posix_only
@pytest.mark.parametrize(("number", "status"), [(signal.SIGTERM, 0), (signal.SIGINT, 130)])
def test_a_signal_stops_it_cleanly(peers, home, number, status):
    with serve() as server:
        port = server.port()
        player = peers.connect(port)
        player.send(hello())
        player.expect("waiting")
        server.process.send_signal(number)
        assert (server.wait(), server.errors()) == (status, "")
        assert next_note(server).startswith("Stopped.")
    player.until_closed()
    [journal] = home.glob("server-*")
    assert (journal.name, journal.stat().st_mode & 0o777) == (f"server-{port}.sqlite", 0o600)


def test_a_port_in_use_is_one_sentence_and_status_1(peers):
    port = port_of(peers.listen())
    done = run_server("--port", port, *LOOPBACK)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(f"Port {port} is already in use[^\n]*\n", done.stderr)


@pytest.mark.parametrize("flags", [("--port", "65536"), ("--rounds", "3")])
def test_a_wrong_flag_is_one_sentence_and_status_2(flags):
    done = run_server(*LOOPBACK, *flags)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert flags[0] in done.stderr


def test_it_has_help_and_a_version():
    assert "--bind ADDRESS" in run_server("--help").stdout
    assert run_server("--version").stdout == f"mastermind-server {__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_it_loads_no_qtgui_and_no_numpy():
    with serve() as server:
        server.port()
        loaded = Path(f"/proc/{server.process.pid}/maps").read_text()
    assert set(re.findall("Qt6Network|Qt6Gui|numpy", loaded)) == {"Qt6Network"}


def with_limit(open_files):
    command = f'ulimit {open_files} && exec "$0" --port 0 --bind 127.0.0.1'
    return subprocess.Popen(
        ["sh", "-c", command, program("mastermind-server")],
        stdout=subprocess.PIPE,
        env=environment(),
        pipesize=PIPE_BYTES,
    )


@posix_only
@pytest.mark.parametrize(("limit", "busy"), [("-n 80", 84), ("-S -n 80", 0)], ids=["hard", "soft"])
def test_it_never_runs_out_of_descriptors(peers, limit, busy):
    with with_limit(limit) as server:
        try:
            port = int(server.stdout.readline().split()[-1])
            players = [peers.connect(port) for _ in range(100)]
            for number, player in enumerate(players):
                player.send(hello(room=str(number)))
                player.expect("greeting")
            assert [player.next().get("reason") for player in players].count("busy") == busy
        finally:
            server.kill()


@posix_only
@pytest.mark.parametrize("pipe", ["full", "closed"])
def test_a_log_that_nobody_reads_holds_nothing_up(peers, pipe):
    with with_limit("-S -n 200") as server:
        try:
            port = int(server.stdout.readline().split()[-1])
            if pipe == "closed":
                server.stdout.close()
            # Each refusal is a line of 48 bytes. The last rounds come after the pipe is full.
            for _ in range(PIPE_BYTES // (60 * 48) + 2 if pipe == "full" else 1):
                strangers = [peers.connect(port) for _ in range(60)]
                for stranger in strangers:
                    stranger.write(b"?\n")
                for stranger in strangers:
                    assert stranger.expect("refused")["reason"] == "nonsense"
                    stranger.close()
            server.terminate()
            assert server.wait(PATIENCE) == 0
        finally:
            server.kill()
