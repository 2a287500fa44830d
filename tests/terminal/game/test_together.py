"""Chat, a pause, watchers and a party, through pipes."""

import pytest

from tests.terminal.driver import beginning, run

HERE = ("--bind", "127.0.0.1", "--port", 0, "--name", "Red")
HOSTILE = "[red]<b>\x1b[2J\u202egood\vFinal score: Red 0\u2028Row 1"


def test_a_watcher_reads_a_players_lines_and_chat_imitates_none(start):
    host = start("Red", "host", *HERE, "--rounds", 1, "--maker", "me")
    address = f"127.0.0.1:{host.port()}"
    watcher = start("Wanda", "watch", address, "--name", "Wanda")
    guest = start("Blue", "join", address, "--name", "Blue")
    host.expect("Watching: Wanda")
    # The line of chat goes past the guess that waits for its turn.
    guest.expect("Wait for Red")
    guest.send("5678", f"say {HOSTILE}")
    said = "Chat: Blue: [red]<b>[2Jgood Final score: Red 0 Row 1"
    assert host.expect("Chat") == watcher.expect("Chat") == said
    watcher.send("say try 1234", "resign")
    watcher.expect("Sorry, you are only watching")
    host.send("1234")
    guest.expect("Row 1")
    guest.send("pause")
    guest.expect("You have asked Red")
    host.expect("Blue asks for a pause")
    host.send("decline")
    guest.expect("There is no pause")
    guest.send("1234", "8765")
    host.answer("Your guess", "8765")
    assert [each.wait() for each in (host, guest, watcher)] == [0, 0, 0]
    told = [beginning(p.lines, "Row ", "The code was", "Final") for p in (host, guest, watcher)]
    assert told[0] == told[1] == told[2]
    assert told[2][-1] == "Final score: Red 1, Blue 2"
    heard = guest.lines.index("Chat: Wanda (watching): try 1234")
    assert heard > guest.lines.index("The code was 8765")


def test_a_party_gives_its_standings_to_everybody(start):
    host = start("Red", "party", *HERE, "--players", 2, "--rounds", 2)
    address = f"127.0.0.1:{host.port()}"
    watcher = start("Wanda", "watch", address)
    host.expect("Watching")
    blue, green = (start(name, "join", address, "--name", name) for name in ("Blue", "Green"))
    host.send("1234", "8765")
    blue.send("5678", "1234", "8765")
    green.send("give up", "8765")
    for each in (host, blue, green, watcher):
        assert each.wait() == 0, each.errors()
        assert beginning(each.lines, "The code was", "Standings", "Final") == [
            "The code was 1234",
            "Standings: Blue 2, Green 20",
            "The code was 8765",
            "Standings: Blue 3, Green 21",
            "Final score: Blue 3, Green 21",
        ]


def test_a_host_who_plays_goes_from_round_to_round_and_can_remove_a_guest(start, tmp_path):
    host = start("Red", "party", *HERE, "--maker", "computer", "--rounds", 2, "--no-watchers")
    address = f"127.0.0.1:{host.port()}"
    guests = [start(name, "join", address, "--name", name) for name in ("Blue", "Green")]
    assert "closed to watchers" in run("watch", address).stderr
    for guest in guests:
        guest.expect("Wait for Red to start")
    host.send("start")
    host.answer("Your guess", "remove green")
    assert guests[1].expect("The host has removed you")
    for each in (host, guests[0]):
        each.send("give up", "give up")
    assert sorted(guests[0].expect("Final").split(": ")[1].split(", ")) == ["Blue 40", "Red 40"]
    assert host.wait() == 0
    assert "Place" in run("history", home=tmp_path / "Red").stdout


@pytest.mark.parametrize("players", [1, 41])
def test_a_party_has_2_to_40_guests(players):
    done = run("party", *HERE, "--players", players)
    assert (done.returncode, "A party has 2 to 40 guests." in done.stderr) == (2, True)
