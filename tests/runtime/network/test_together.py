"""Watchers and parties on real sockets and journals. What is secret is sought in the bytes."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.address import Address
from mastermind_qt.protocol.commands import Say
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.storage.summary import Result
from mastermind_qt.view.words.refusals import refusal_sentence
from tests.runtime.network.peers import GREETING, hello
from tests.runtime.network.venues import finish_round
from tests.runtime.programs import ONE_ROUND

WATCH = {**GREETING, "type": "watch", "name": "Mock"}
EXPORT = Path(__file__).parents[2] / "data" / "export-2.json"


def holds(line, text):
    """Whether this code is in what was sent, as a list or as it is typed."""
    symbols = r"\W*".join(str(int(key) - 1) for key in text)
    # Hashes and times are runs of digits that hold anything by chance.
    sent = re.sub(rb'[0-9a-f]{32,}|ms\w*":\d+|"\d+":\d+', b"", line.received).decode()
    return bool(re.search(f"{symbols}|{text}", sent))


def watch(programs, port, match_id=""):
    session = programs.games("Wanda").watch("Wanda", Address("127.0.0.1", port), match_id)
    return programs.start(session)


def host_party(programs, guests, **terms):
    games, terms = programs.games("Red"), replace(ONE_ROUND, **terms)
    host = programs.start(games.party(terms, "Red", 0, "127.0.0.1", starts_with=guests))
    return host, host.place.address.port


def test_no_code_reaches_a_watcher_before_its_reveal(venue, programs):
    venue.open(replace(ONE_ROUND, both_at_once=True))
    red, blue, mock = venue.red, programs.join(venue.port), venue.connect()
    mock.send(WATCH)
    mock.expect("welcome")
    for session, code in ((red, "8273"), (blue, "6481")):
        programs.reach(session, Task.CHOOSE)
        session.keep_draft(session.rules.parse(code))
        programs.place(session, code)
    programs.guess(blue, "1234")
    programs.reach(blue, Task.GUESS)
    blue.keep_draft((7, 1, None, None))
    assert mock.expect("draft")["pegs"] == [7, 1, None, None]
    assert (holds(mock, "1234"), holds(mock, "8273"), holds(mock, "6481")) == (True, False, False)
    red.perform(Action.GIVE_UP)
    mock.expect("revealed")
    assert (holds(mock, "8273"), holds(mock, "6481")) == (False, True)
    assert blue.record.private.secrets[1].salt.encode() in mock.received
    assert red.record.private.secrets[0].salt.encode() not in mock.received
    assert all(each.record.private.token.encode() not in mock.received for each in (red, blue))


def test_a_row_that_is_kept_private_is_not_sent(venue, programs):
    venue.begin_match()
    red, blue = venue.red, venue.blue
    blue.keep_draft((7, None, None, None))
    programs.wait(lambda: red.side_channel.drafts == {0: (7, None, None, None)})
    blue.set_privacy(muted=False, shares_row=False)
    blue.keep_draft((7, 6, None, None))
    programs.wait(lambda: red.side_channel.drafts == {0: ()})


def test_a_watcher_who_floods_or_never_reads_changes_nothing(venue, programs):
    venue.begin_match()
    deaf, loud = venue.connect(receive_buffer=1), venue.connect()
    deaf.write_without_reading(WATCH)
    loud.send(WATCH, *[{"type": "say", "text": "x" * 200}] * (limits.MESSAGE_BURST + 500))
    assert loud.refusal()[0] == "too-fast"
    venue.finish_undisturbed()
    programs.wait(lambda: venue.blue.side_channel.numbered_lines)
    assert len(venue.blue.side_channel.numbered_lines) <= 2 * limits.LINE_BURST + 2


def test_a_watcher_follows_a_restart_and_stores_nothing(venue, programs, servers, monkeypatch):
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.02)
    venue.begin_match()
    watcher, red = watch(programs, venue.port), venue.red
    programs.wait(lambda: watcher.record.events == red.record.events)
    assert {offer.action for offer in watcher.offers} == {Action.SAY, Action.LEAVE}
    if venue.hosted:
        programs.close(red)
        red = programs.start(programs.games().resume_latest())
    else:
        venue.owner.close()
        servers.start(venue.port)
    programs.wait(lambda: watcher.link is Link.RECONNECTING)
    programs.wait(lambda: watcher.other_present)
    finish_round(programs, red, venue.blue)
    programs.reach(watcher, Task.OVER)
    assert watcher.record.events == red.record.events
    assert Archive(programs.games("Wanda").journal).history() == []


def test_at_a_server_a_watcher_picks_one_match_of_several(programs, servers):
    port, pairs = servers.start().port, []
    for names in ("AB", "CD"):
        pairs.append([programs.join(port, name) for name in names])
        programs.wait(lambda: all(each.match for each in pairs[-1]))
    ids = [pair[0].match.setup.id for pair in pairs]
    watchers = [watch(programs, port, wanted) for wanted in (ids[0][:8], "", "f" * 32)]
    programs.wait(lambda: all(each.match or each.problem for each in watchers))
    assert [each.match.setup.id for each in watchers[:2]] == ids
    assert watchers[2].problem.reason is Reason.NOTHING_TO_WATCH


@pytest.mark.parametrize(
    ("text", "reason"), [(" \u200b", Reason.NOTHING_TO_SAY), ("x" * 201, Reason.LINE_LENGTH)]
)
def test_a_line_past_a_limit_is_refused_with_the_cause(programs, text, reason):
    host, guest = programs.pair()
    with pytest.raises(Illegal) as refused:
        guest.perform(Say(text))
    assert refused.value.reason is reason
    for _ in range(limits.LINE_BURST):
        guest.perform(Say("x" * 200))
    with pytest.raises(Illegal, match="too many lines"):
        guest.perform(Say("more"))
    programs.wait(lambda: len(host.side_channel.numbered_lines) == limits.LINE_BURST)


def test_a_party_guest_is_sent_no_other_guess_and_the_code_only_at_the_end(programs, peers):
    host, port = host_party(programs, 2)
    blue, mock, watcher = programs.join(port), peers.connect(port), peers.connect(port)
    mock.send(hello())
    watcher.send(WATCH)
    programs.place(host, "8273")
    mock.expect("committed")
    mock.act("ready", board=0, row=0)
    mock.act("gave-up", board=0, row=0)
    mock.expect("gave-up")
    programs.reach(blue, Task.GUESS)
    blue.keep_draft(blue.rules.parse("6481"))
    programs.guess(blue, "6481", "8237")
    for line in (mock, watcher):
        line.until(lambda line=line: b'"marks":[[0,1],[2,2]]' in line.received)
        assert not any(holds(line, code) for code in ("8273", "6481", "8237"))
        assert host.record.private.secrets[0].salt.encode() not in line.received
    programs.guess(blue, "8273")
    for line in (mock, watcher):
        line.until(lambda line=line: b'"stage":"over"' in line.received)
        assert [holds(line, code) for code in ("8273", "6481", "8237")] == [True, False, False]


def test_a_party_outlasts_its_host_and_goes_to_each_history(programs, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.02)
    host, port = host_party(programs, 2, rounds=2)
    blue, green = programs.join(port), programs.join(port, "Green")
    programs.place(host, "1234")
    programs.guess(blue, "1234")
    programs.guess(green, "5678")
    programs.wait(lambda: green.match.boards[0].history and blue.match.boards[0].history)
    assert not blue.offers.is_open(Action.REVIEW)
    programs.close(host)
    host = programs.start(programs.games("Red").resume_latest())
    programs.guess(green, "1234")
    programs.wait(lambda: blue.offers.is_open(Action.REVIEW))
    programs.place(host, "8765")
    for session in (blue, green):
        programs.guess(session, "8765")
    programs.wait(lambda: all(each.turn.task is Task.OVER for each in (host, blue, green)))
    programs.close(host)
    assert not list(tmp_path.glob("Red/party-*"))
    archives = [Archive(programs.games(name).journal) for name in ("Red", "Blue", "Green")]
    games = [game.summary for archive in archives for game in archive.history()]
    assert [(game.tries, game.placing) for game in games] == [
        ((), None),
        ((1, 1), (1, 2)),
        ((2, 1), (2, 2)),
    ]
    assert (games[1].result, archives[2].statistics()[0].solved) == (Result.WON, {1: 1, 2: 1})
    archives[2].back_up(backup := tmp_path / "backup.json")
    archives[1].restore(backup)
    assert games[2] in [game.summary for game in archives[1].history()]


def test_deleting_an_unfinished_party_removes_its_guests_logs(programs, tmp_path):
    host, port = host_party(programs, 2)
    for name in ("Blue", "Green"):
        programs.join(port, name)
    programs.reach(host, Task.CHOOSE)
    programs.close(host)
    assert list(tmp_path.glob("Red/party-*"))
    Archive(programs.games().journal).delete(host.record.id)
    assert not list(tmp_path.glob("Red/party-*"))


def test_an_export_of_version_2_is_imported_whole_and_written_as_the_latest(programs, tmp_path):
    archive = Archive(programs.games().journal)
    record = archive.import_game(EXPORT).record
    assert (record.placing, record.match.score(0)) == ((2, 3), 22)
    archive.export_game(record, tmp_path / "again.json")
    written = json.loads((tmp_path / "again.json").read_bytes())
    assert written == json.loads(EXPORT.read_bytes()) | {"version": 4, "kind": {"key": "party"}}


def test_a_watcher_whom_a_server_turns_away_is_told_about_rooms(programs, servers):
    address = Address("127.0.0.1", servers.start().port)
    players = [programs.join_at(address, name) for name in ("Red", "Blue")]
    programs.wait(lambda: all(each.match for each in players))
    watcher = programs.watch_at(address)
    programs.wait(lambda: watcher.problem)
    said = refusal_sentence(watcher.problem)
    assert ("both players must allow them" in said, said[-18:]) == (True, "127.0.0.1/kitchen.")
