"""Playing by an invitation, through the real transit relay on loopback."""

import logging
from dataclasses import replace

import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.sharing.invitation import new_invitation
from mastermind_qt.protocol import limits, proofs
from mastermind_qt.protocol.address import Address
from mastermind_qt.protocol.messages import Stage
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.network.relay import host as relay_host
from mastermind_qt.runtime.network.relay.choice import PUBLIC_RELAY, chosen_relay
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.view.words.refusals import refusal_sentence
from tests.runtime.network.peers import port_of
from tests.runtime.network.venues import finish_round
from tests.runtime.programs import ONE_ROUND
from tests.storage.probes import reason_of


@pytest.fixture(autouse=True)
def little_waiting(monkeypatch):
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.05)
    monkeypatch.setattr(relay_host, "_RETRY_SECONDS", 0.05)
    monkeypatch.setattr(relay_host, "_TRUST_SECONDS", 0.05)


@pytest.fixture
def pair(programs, relay):
    """Red has hidden 1234, and Blue, who came by the invitation, has had one try."""
    red = programs.host()
    blue = programs.join_at(programs.invite(red))
    programs.place(red, "1234")
    programs.guess(blue, "5678")
    programs.reach(blue, Task.GUESS)
    return red, blue


def resume(programs, name):
    return programs.start(programs.games(name).resume_latest())


def both_back(programs, *sessions):
    programs.wait(lambda: all(each.other_present for each in sessions))


def failure_of(programs, guest):
    programs.wait(lambda: guest.link is Link.FAILED)
    return guest.problem


def test_a_match_with_a_watcher_and_its_rematch(programs, pair):
    red, blue = pair
    watcher = programs.watch_at(blue.place.address)
    finish_round(programs, red, blue)
    first = red.match.setup.id
    for each in pair:
        each.perform(Action.REMATCH)
    programs.wait(lambda: watcher.match and watcher.match.setup.id != first)
    programs.place(blue, "1234")
    programs.reach(red, Task.GUESS)
    programs.close(red)
    red = resume(programs, "Red")
    both_back(programs, red, blue)
    programs.guess(red, "5678")
    programs.wait(lambda: watcher.match.boards[0].rows and blue.match.boards[0].rows)
    assert watcher.match.setup == blue.match.setup == red.match.setup


@pytest.mark.parametrize("first", ["Red", "Blue"])
def test_both_continue_another_day_whoever_is_first(programs, pair, first):
    for each in pair:
        programs.close(each)
    sessions = {name: resume(programs, name) for name in dict.fromkeys([first, "Red", "Blue"])}
    both_back(programs, *sessions.values())
    finish_round(programs, sessions["Red"], sessions["Blue"])


def test_the_invitation_leads_a_guest_back_to_their_seat(programs, pair):
    red, blue = pair
    programs.close(blue)
    finish_round(programs, red, programs.join_at(blue.place.address))


def test_a_restart_of_the_relay_is_named_and_costs_nothing(programs, pair, relay):
    red, blue = pair
    relay.kill()
    try:
        programs.wait(lambda: red.relay.problem and blue.link is Link.RECONNECTING)
        programs.wait(lambda: blue.problem.reason is Reason.RELAY_UNREACHABLE)
        assert red.offline, "or the host could claim the win for the relay's fault"
    finally:
        relay.start()
    both_back(programs, red, blue)
    finish_round(programs, red, blue)


def test_a_party_that_arrives_together_is_let_in_and_played_again(programs, relay):
    games = programs.games("Red")
    host = programs.start(games.party(ONE_ROUND, "Red", 0, "127.0.0.1", starts_with=5))
    address = programs.invite(host)
    guests = [programs.join_at(address, f"Guest {number}") for number in range(5)]
    programs.place(host, "1234")
    for guest in guests:
        programs.guess(guest, "1234")
    programs.wait(lambda: guests[0].wall.party.stage is Stage.OVER)
    assert [each.member.points for each in guests[0].wall.standings] == [1] * 5
    programs.close(host)
    again = programs.start(games.again(host.record))
    programs.join_at(address, "Blue")
    programs.wait(lambda: [each.name for each in again.guests] == ["Blue"])


def test_a_latecomer_with_the_invitation_knocks(programs, relay):
    terms = replace(ONE_ROUND, rounds=2)
    host = programs.start(programs.games("Red").party(terms, "Red", 0, "127.0.0.1", starts_with=2))
    address = programs.invite(host)
    for name in ("Blue", "Green"):
        programs.join_at(address, name)
    programs.reach(host, Task.CHOOSE)
    late = programs.join_at(address, "Late")
    programs.wait(lambda: late.link is Link.KNOCKING)
    assert [(each.name, each.peer.address) for each in host.admission.knocks] == [("Late", "")]


def test_an_invitation_ends_with_its_occasion(programs, relay, monkeypatch):
    first = programs.host()
    address = programs.invite(first)
    programs.close(first)
    assert programs.invite(programs.host()) != address
    monkeypatch.setattr(limits, "CONNECT_SECONDS", 0.3)
    problem = failure_of(programs, programs.join_at(address))
    assert refusal_sentence(problem).startswith("Your friend is not hosting with that invitation")


def test_a_relay_that_cannot_be_reached_is_named_to_both(programs, peers, monkeypatch):
    monkeypatch.setenv("MASTERMIND_RELAY", dead := f"127.0.0.1:{port_of(peers.dead_port())}")
    host, guest = programs.host(), programs.join_at(Address("", invitation=new_invitation()))
    host.perform(Action.INVITE)
    programs.wait(lambda: host.relay.problem)
    for problem in (host.relay.problem, failure_of(programs, guest)):
        assert refusal_sentence(problem).startswith(f"The relay {dead} cannot be reached: check")
    assert not host.relay.was_reached


@pytest.mark.parametrize("answer", [b"HTTP/1.1 302 Found\r\n", b"ok\nand no more\n"])
def test_a_relay_that_answers_nonsense_is_named(programs, peers, monkeypatch, answer):
    monkeypatch.setenv("MASTERMIND_RELAY", f"127.0.0.1:{port_of(listening := peers.listen())}")
    guest = programs.join_at(Address("", invitation=new_invitation()))
    # After a proper "ok" the guest allows for two connections that the host had lost.
    for _ in range(3 if answer.startswith(b"ok") else 1):
        peers.accept(listening, plain=True).write(answer)
    assert "does not answer as a relay should" in refusal_sentence(failure_of(programs, guest))


def test_the_relay_is_not_contacted_until_a_player_asks(programs, peers, monkeypatch):
    monkeypatch.setenv("MASTERMIND_RELAY", f"127.0.0.1:{port_of(listening := peers.listen())}")
    host, _ = programs.pair()
    with pytest.raises(BlockingIOError):
        listening.accept()
    host.perform(Action.INVITE)
    line = peers.accept(listening, plain=True)
    line.until(lambda: line.received.endswith(b"\n"))
    token = proofs.relay_token(host.place.guest_list.invitation)
    assert line.received == f"please relay {token} for side {'0' * 16}\n".encode()


@pytest.mark.parametrize(
    ("variable", "preference", "chosen"),
    [
        ("", "", PUBLIC_RELAY),
        ("", " Relay.Example.org ", Address("relay.example.org", 4001)),
        ("tcp:127.0.0.1:7", "off", Address("127.0.0.1", 7)),
        ("OFF", "relay.example.org", Reason.RELAY_OFF),
        ("", "off", Reason.RELAY_OFF),
        ("127.0.0.1:99999", "", Reason.BAD_RELAY),
        ("", "my relay", Reason.BAD_RELAY),
    ],
)
def test_the_variable_wins_and_a_slip_never_chooses_the_public_relay(
    qapp, monkeypatch, variable, preference, chosen
):
    """It only reads the settings. Nothing is dialled or looked up."""
    monkeypatch.setenv("MASTERMIND_RELAY", variable)
    Preferences().relay = preference
    assert getattr(relay := chosen_relay(), "reason", relay) == chosen


def test_with_the_relay_off_as_in_every_other_test_no_invitation_is_made_or_used(programs):
    assert reason_of(programs.host().perform, Action.INVITE) is Reason.RELAY_OFF
    guest = programs.join_at(Address("", invitation=new_invitation()))
    assert failure_of(programs, guest).reason is Reason.RELAY_OFF


def test_neither_the_log_nor_a_backup_has_the_invitation(programs, relay, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    red = programs.host()
    blue = programs.join_at(address := programs.invite(red))
    programs.place(red, "1234")
    programs.guess(blue, "5678")
    finish_round(programs, red, blue)
    written = caplog.text
    assert "relay" in written
    for name, session in (("Red", red), ("Blue", blue)):
        programs.close(session)
        Archive(programs.games(name).journal).back_up(file := tmp_path / f"{name}.json")
        written += file.read_text("utf-8")
    assert [group for group in address.invitation.split("-") if group in written] == []


def test_a_finished_match_is_full_and_can_still_be_watched(programs, pair):
    finish_round(programs, *pair)
    third = programs.join_at(pair[1].place.address, "Green")
    assert failure_of(programs, third).reason is Reason.FULL_BUT_OPEN
