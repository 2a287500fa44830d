"""Invitations, and the knocks that they can lead to, through pipes."""

import re

from tests.terminal.driver import beginning, run

HERE = ("--bind", "127.0.0.1", "--port", 0, "--name", "Red")


def invitation_of(host):
    return re.fullmatch(r"Invitation: ((?:[A-Z]{5}-){3}[A-Z]{5})", host.expect("Invitation"))[1]


def test_a_match_and_its_watcher_by_invitation(start, relay):
    host = start("Red", "host", *HERE, "--invite", "--rounds", 1, "--maker", "me")
    invitation = invitation_of(host)
    watcher = start("Wanda", "watch", invitation)
    guest = start("Blue", "join", *invitation.lower().split("-"), "--name", "Blue")
    host.expect("Watching: Player")
    host.send("1234", "8765")
    guest.send("5678")
    assert host.expect("After row") == "After row 1, Blue has 24 codes left."
    guest.send("1234", "8765")
    for each in (host, guest, watcher):
        assert (each.expect("Final score"), each.wait()) == ("Final score: Red 1, Blue 2", 0)
        assert any(f"through the relay {relay}" in line for line in each.lines)


def test_a_removed_guest_knocks_after_resume_and_is_refused_and_admitted(start, relay):
    host = start("Red", "party", *HERE, "--players", 2, "--rounds", 2)
    host.port()
    host.send("invite")
    invitation = invitation_of(host)
    blue, green = (start(name, "join", invitation, "--name", name) for name in ("Blue", "Green"))
    host.answer("Choose your code", "remove green")
    green.expect("The host has removed you")
    host.kill()
    host = start("Red", "resume")
    assert invitation_of(host) == invitation
    again = start("Again", "join", invitation, "--name", "Green")
    again.expect("Waiting to be let in by Red")
    assert host.expect("Knock") == "Knock: Green"
    host.send("admit amber", "refuse")
    host.expect("Sorry, nobody called amber is waiting")
    assert (again.wait(), again.errors()[:27]) == (1, "The host has not let you in")
    again = start("Again", "join", invitation, "--name", "Green")
    host.answer("Knock: Green", "admit GREEN")
    host.answer("Green is here", "1234")
    for each in (blue, again):
        each.answer("Your guess", "1234")
    assert sorted(host.expect("Standings")[11:].split(", ")) == ["Blue 1", "Green 1"]
    assert len(beginning(again.lines, "Waiting to be let in")) == 1


def test_a_mistyped_invitation_is_a_wrong_flag_and_no_relay_is_a_failure():
    mistyped, unused = run("join", "QBRMG-HNZZR-FGCLT-XCVWM"), run("host", *HERE, "--invite")
    assert (mistyped.returncode, "wrong or missing letter" in mistyped.stderr) == (2, True)
    assert (unused.returncode, unused.stderr[:24]) == (1, "Invitations need a relay")
