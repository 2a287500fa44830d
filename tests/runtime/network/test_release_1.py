"""Today's programs against lines that release 1's programs sent through a recording proxy.

In both recordings Blue's connection drops once, Blue wins by 2 points to 3, Red offers a rematch,
and Blue accepts it and resigns. `>` marks what a guest sent, and `<` what it received.
"""

import json
import re
from pathlib import Path

import msgspec
import pytest

from mastermind_qt.engine import keeper, opening
from mastermind_qt.engine.turn import Task
from mastermind_qt.game.commitment import Secret
from mastermind_qt.game.events import Ending
from mastermind_qt.game.setup import Terms
from mastermind_qt.protocol import limits
from mastermind_qt.runtime.actions import Action
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.storage.history import find, stored_games
from tests.runtime.network.peers import port_of

DATA = Path(__file__).parents[2] / "data"
RESULTS = [(Ending.POINTS, 1, 3, 2), (Ending.RESIGNED, 0, 0, 0)]


def recording(table):
    """Each line as its player, its step and its text."""
    text = (DATA / f"wire-1.{table}.txt").read_text("utf-8")
    return re.findall(r"^(\w+) (\S+) ?(.*)$", text, re.MULTILINE)


def messages(lines, kind):
    return [json.loads(text) for *_, text in lines if f'"{kind}"' in text]


def comparable(message):
    """Without what differs between runs, nor the fields that release 1 ignores."""
    kept = {
        key: value for key, value in message.items() if key not in ("features", "watchers", "token")
    }
    return re.sub(r'("(?:ms|claim_in_ms|\d+)": )\d+', r"\1_", json.dumps(kept))


def result_of(match):
    return match.outcome.ending, match.outcome.winner, match.score(0), match.score(1)


def stored_results(journal):
    return [result_of(find(journal, each.number).match) for each in sorted(stored_games(journal))]


def repeat_the_draws(lines, monkeypatch):
    """Today's programs get the recorded match ids and salts, and so the same commitments."""
    ids = iter(dict.fromkeys(each["setup"]["id"] for each in messages(lines, "welcome")))
    reveals = [each["event"] for each in messages(lines, "revealed")]
    salts = {tuple(each["code"]): each["salt"] for each in reveals}
    monkeypatch.setattr(opening, "new_token", lambda: next(ids))
    monkeypatch.setattr(keeper, "salted", lambda code: Secret(code, salts[code]))
    return {each["board"]: tuple(each["code"]) for each in reveals}


def do_by_hand(programs, session, message, codes):
    """What a person did to cause this message, if it was not automatic."""
    event = message.get("event", {})
    if event.get("kind") == "committed":
        programs.reach(session, Task.CHOOSE)
        session.perform(Action.HIDE_CODE, codes[event["board"]])
    elif event.get("kind") == "guessed":
        programs.reach(session, Task.GUESS)
        session.perform(Action.CHECK, tuple(event["code"]))
    elif event.get("kind") == "resigned":
        programs.reach(session, Task.CHOOSE)
        session.perform(Action.RESIGN)
    elif message["type"] in ("rematch", "rematch-offered"):
        programs.reach(session, Task.OVER)
        session.perform(Action.REMATCH)


def play_the_guests(lines, peers, port, before_reading=lambda _message: None):
    guests = {}
    for player, step, text in lines:
        if step == "connects":
            guests[player] = peers.connect(port)
        elif step == "drops":
            guests[player].close()
        elif step == ">":
            guests[player].write(f"{text}\n".encode())
        elif (recorded := json.loads(text))["type"] != "ping":
            before_reading(recorded)
            assert comparable(guests[player].next()) == comparable(recorded)


def test_the_server_plays_two_recorded_guests(servers, peers, monkeypatch):
    lines, server, ended = recording("server"), servers.start(), []
    repeat_the_draws(lines, monkeypatch)
    server.match_ended.connect(ended.append)
    play_the_guests(lines, peers, server.port)
    assert [result_of(match) for match in ended] == RESULTS


def test_the_host_plays_the_recorded_guest(programs, peers, monkeypatch):
    lines, host = recording("host"), programs.host()
    codes = repeat_the_draws(lines, monkeypatch)

    def play_red(message):
        event = message.get("event", {})
        reds = (event.get("kind"), event.get("board")) in (("committed", 0), ("guessed", 1))
        new = reds and message["number"] >= len(host.record.events)
        if new or message["type"] == "rematch-offered":
            do_by_hand(programs, host, message, codes)

    play_the_guests(lines, peers, host.place.address.port, play_red)
    programs.wait(lambda: host.guest_has_the_end)
    assert stored_results(programs.games("Red").journal) == RESULTS


@pytest.mark.parametrize(
    ("table", "name"), [("host", "Blue"), ("server", "Red"), ("server", "Blue")]
)
def test_the_guest_plays_the_recorded_table(programs, peers, monkeypatch, table, name):
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.05)
    lines, listening = [each for each in recording(table) if each[0] == name], peers.listen()
    terms = msgspec.convert(messages(lines, "hello")[0]["terms"], Terms)
    guest = programs.join(port_of(listening), name, terms)
    codes = repeat_the_draws(lines, monkeypatch)
    for _, step, text in lines:
        if step == "connects":
            line = peers.accept(listening)
        elif step == "drops":
            line.close()
            programs.wait(lambda: guest.link is not Link.CONNECTED)
        elif step == "<":
            line.write(f"{text}\n".encode())
        elif (recorded := json.loads(text))["type"] != "ping":
            do_by_hand(programs, guest, recorded, codes)
            assert comparable(line.next()) == comparable(recorded)
    assert stored_results(programs.games(name).journal) == RESULTS
