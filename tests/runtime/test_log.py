"""What the log file says, and what it never says."""

import json
import logging
import re
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.protocol import limits
from mastermind_qt.runtime import log
from mastermind_qt.runtime.network import throttled_log
from mastermind_qt.runtime.network.server import Server
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.storage.history import stored_games
from tests.runtime.network.peers import Peers, hello, port_of
from tests.runtime.network.venues import finish_round
from tests.storage import samples
from tests.storage.probes import run_sql
from tests.terminal.driver import environment, run

LINE = re.compile(r"[\d-]+ [\d:,]+ \S+ \[\d+\] (\w+) mastermind_qt[\w.]*: (.*)")


@pytest.fixture
def logged(home, monkeypatch):
    """Starts the log, and gives a function that reads each line's level and text."""
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.01)
    log.start()
    logging.raiseExceptions = True  # So that a line that cannot be formatted is noticed.
    yield lambda: lines_in(home)
    log.stop()
    logging.getLogger("mastermind_qt").setLevel(logging.NOTSET)


@pytest.fixture
def peers(programs):
    with closing(Peers(programs.wait)) as opened:
        yield opened


def lines_in(home):
    text = "".join(file.read_text("utf-8") for file in sorted(home.glob("*.log*"), reverse=True))
    return [" ".join(LINE.fullmatch(line).groups()) for line in text.splitlines()]


def count(lines, pattern):
    return sum(bool(re.fullmatch(pattern, line)) for line in lines)


def test_a_hosted_match_is_a_few_lines_and_no_warning(logged, programs):
    host, guest = programs.pair()
    port, match = host.place.address.port, host.match.setup.id[:8]
    programs.place(host, "1234")
    programs.guess(guest, "5678")
    finish_round(programs, host, guest)
    programs.close(guest)
    programs.wait(lambda: not host.other_present)
    programs.close(host)
    assert [re.sub(r"(from \S+ port) \d+", r"\1 N", line) for line in sorted(logged())] == [
        f"INFO Connected to 127.0.0.1 port {port} at attempt 1",
        f"INFO Connecting to 127.0.0.1 port {port}",
        "INFO Connection from 127.0.0.1 port N ended (CLOSED)",
        "INFO Connection from 127.0.0.1 port N opened",
        f"INFO Leaving 127.0.0.1 port {port}",
        f"INFO Listening on port {port} at 127.0.0.1",
        *[f"INFO Match {match} began"] * 2,
        *[f"INFO Match {match} ended (points): seat 0 won"] * 2,
        "INFO Stopped listening, and hung up on 0 connections",
    ]


def test_a_refusal_is_logged_at_both_ends(logged, programs):
    host, _ = programs.pair()
    third = programs.join(host.place.address.port, "Green")
    programs.wait(lambda: third.link is Link.FAILED)
    assert count(logged(), r"INFO Connection from .* refused \(FULL\)") == 1
    assert count(logged(), r"INFO Connecting to .* failed \(FULL, full\)") == 1


def test_a_forfeit_has_its_cause_and_nothing_that_the_peer_wrote(logged, programs, peers):
    mock = peers.connect(programs.host().place.address.port)
    mock.send(hello("Eve\nforged"))
    mock.act("abandoned", seat=1, reason="\nforged")
    mock.expect("forfeited")
    assert count(logged(), r"INFO Match \w+: seat 1 forfeits \(MALFORMED\)") == 1
    assert count(logged(), r"WARNING Match \w+ ended \(nonsense\): seat 0 won") == 1
    assert count(logged(), ".*forged.*") == 0


def test_an_abandonment_has_its_cause(logged, programs, peers):
    listening = peers.listen()
    programs.join(port_of(listening))
    table = peers.accept(listening)
    table.welcome()
    table.announce("marked", board=0, row=0, exact=0, misplaced=0)
    table.expect("abandoned")
    assert count(logged(), r"WARNING The table's Happened message is refused \(OUT_OF_TURN\)") == 1
    assert count(logged(), r"WARNING Match 01234567 ended \(bad-table\): nobody won") == 1


def test_attempts_that_fail_alike_are_one_line(logged, programs, peers):
    listening = peers.listen()
    guest = programs.join(port_of(listening))
    table = peers.accept(listening)
    table.welcome()
    programs.wait(lambda: guest.match)
    table.close()
    for _ in range(10):
        peers.accept(listening).send({"type": "refused", "reason": "busy"})
    peers.accept(listening).welcome()
    programs.wait(lambda: guest.link is Link.CONNECTED)
    assert [re.sub(r" to \S+ port \d+", "", line) for line in logged()[-3:]] == [
        "INFO The connection ended (CLOSED)",
        "INFO Connecting failed (BUSY, busy)",
        "INFO Connected at attempt 11",
    ]


def test_a_flood_of_connections_is_counted_rather_than_written(logged, peers, monkeypatch):
    monkeypatch.setattr(throttled_log, "BURST", 4)
    with closing(Server()) as server:
        server.start("127.0.0.1", 0)
        strangers = [peers.connect(server.port) for _ in range(60)]
        for stranger in strangers:
            stranger.write(b"?\n")
        for stranger in strangers:
            stranger.expect("refused")
    written = count(logged(), "INFO Connection from .*")
    left_out = sum(map(int, re.findall(r"(\d+) lines came too fast", "\n".join(logged()))))
    assert written + left_out == 120
    assert written < left_out


def test_no_token_salt_or_code_is_ever_logged(logged, programs, peers):
    # Codes of eight digits, so that no port or time can look like one.
    host, guest = programs.pair(Terms(Rules(holes=8), rounds=1, maker=Maker.ME))
    codes = "31427586", "86752413"
    programs.place(host, codes[0])
    programs.reach(guest, Task.GUESS)
    token = guest.record.private.token
    for garbled in (hello(token=token, terms={"maker": token}), {"type": [token]}):
        mock = peers.connect(host.place.address.port)
        mock.write(json.dumps(garbled).encode() + b"\n")
        assert mock.refusal()[0] == "nonsense"
    guest.start()
    programs.wait(lambda: count(logged(), "INFO Connected to .*") == 2)
    programs.guess(guest, codes[0])
    programs.place(guest, codes[1])
    programs.guess(host, codes[1])
    records = [host.record, guest.record]
    for session in (host, guest):
        programs.reach(session, Task.OVER)
        session.perform(Action.REMATCH)
    programs.place(guest, codes[1])
    programs.reach(host, Task.GUESS)
    records += host.record, guest.record
    programs.finish()

    hidden = [secret for record in records for secret in record.private.secrets.values()]
    words = {record.private.token for record in records} | {secret.salt for secret in hidden}
    text = "\n".join(logged())
    assert (len(words), text.count("began"), text.count("refused (NONSENSE)")) == (7, 4, 2)
    assert [word for word in words if word[:8] in text] == []
    for symbols in (*codes, *(secret.code for secret in hidden)):
        assert not re.search(r"\D{0,2}".join(map(str, symbols)), text)


def test_a_damaged_game_is_logged_once_without_its_text(logged, journal, path):
    samples.crack(journal)
    run_sql(path, "UPDATE records SET summary = '?', origin = 'a secret'")
    for _ in range(3):
        stored_games(journal)
    assert logged() == [
        f"WARNING {path}: the summary of game 1 is damaged (DecodeError)",
        f"WARNING {path}: game 1 is damaged (ValueError)",
    ]


def test_a_real_program_logs_a_damaged_journal_and_rotates_a_full_log(home):
    home.mkdir()
    (home / "journal.sqlite").write_text("not a database" * 100)
    (home / "mastermind.log").write_text("old\n" * 2**18)
    assert run("history").returncode == 0
    assert (home / "mastermind.log.1").read_text() == "old\n" * 2**18
    (home / "mastermind.log.1").unlink()
    assert count(lines_in(home), r"WARNING .*: the file is damaged \(SQLITE_NOTADB\)") == 1
    assert count(lines_in(home), r"WARNING .* is set aside as journal.sqlite.damaged-.*") == 1


WRITER = """
import logging, sys
from mastermind_qt.runtime import log
log._LOG_BYTES = int(sys.argv[1])
log.start()
for line in sys.stdin:
    logging.getLogger("mastermind_qt").info(line.strip())
    print(flush=True)
log.stop()
"""


def start_writer(full_at):
    """A program that logs each line that it is given, and then answers with an empty one."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", WRITER, str(full_at)]
    return subprocess.Popen(command, env=environment(), text=True, bufsize=1, **pipes)


def test_two_programs_rotate_a_full_log_once_and_lose_no_line(home):
    lines = [f"line {number:02}" for number in range(20)]
    with start_writer(900) as first, start_writer(900) as second:
        for line, writer in zip(lines, [first, second] * 10, strict=True):
            print(line, file=writer.stdin)
            writer.stdout.readline()
    assert lines_in(home) == [f"INFO {line}" for line in lines]
    assert sorted(file.name for file in home.iterdir()) == ["mastermind.log", "mastermind.log.1"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_only_the_owner_can_read_a_rotated_log_and_the_new_one(home):
    home.mkdir()
    (home / "mastermind.log").write_text("old\n" * 100)
    (home / "mastermind.log").chmod(0o644)
    start_writer(100).communicate("new\n")
    assert [stat.S_IMODE(file.stat().st_mode) for file in home.iterdir()] == [0o600] * 2


@pytest.mark.skipif(sys.platform != "linux", reason="sets a limit of Linux's")
def test_a_log_that_cannot_grow_changes_no_exit_status(home):
    import resource

    writer = start_writer(2**20)
    resource.prlimit(writer.pid, resource.RLIMIT_FSIZE, (0, 0))
    assert (writer.communicate("lost\n"), writer.returncode) == (("\n", ""), 0)
    assert (home / "mastermind.log").read_text() == ""


def test_a_folder_that_cannot_be_written_breaks_nothing(logged, home, programs, capfd):
    home.write_text("a file in the way")
    host, guest = programs.pair()
    programs.place(host, "1234")
    programs.guess(guest, "5678")
    finish_round(programs, host, guest)
    assert capfd.readouterr().err == ""


def test_as_a_library_the_engine_and_the_storage_print_nothing(tmp_path):
    (tmp_path / "journal.sqlite").write_text("not a database" * 100)
    script = """
from pathlib import Path
from mastermind_qt.engine.table import table
from mastermind_qt.engine import opening, record, clock
from mastermind_qt.game import events, setup
from mastermind_qt.storage.journal import Journal
game = record.Record(Journal(Path("journal.sqlite"), lambda problem: print(problem.reason.name)))
game.begin(opening.draw_setup(setup.Way.NETWORK, setup.Terms(), ("Red", "Blue")))
table.Table(game, clock.Clock()).forfeit(0, events.Ending.NONSENSE)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert (done.stdout.strip(), done.stderr) == (b"SET_ASIDE", b"")
