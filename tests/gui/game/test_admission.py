"""Knocks, invitations and the Join dialog, in real windows."""

import getpass

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import QPushButton

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.game.sharing.invitation import find_invitation
from mastermind_qt.protocol.address import Address
from mastermind_qt.protocol.messages import Route
from mastermind_qt.runtime.network.discovery import Nearby, NearbySearch
from mastermind_qt.runtime.network.listener import Listener
from mastermind_qt.view.cues import Cue
from tests.gui.player import CTRL, wait_until

TERMS = Terms(rounds=1, maker=Maker.ME)


@pytest.fixture
def from_the_network(monkeypatch):
    """Each connection seems to come from another computer. The namespaces' tests have real ones."""
    let_in = Listener._let_in

    def disguise(*arguments):
        connection = let_in(*arguments)
        connection.route = Route.NETWORK
        connection.address = f"10.0.0.{connection.serial % 250}"
        return connection

    monkeypatch.setattr(Listener, "_let_in", disguise)


def invitation_of(host):
    host.host(TERMS)
    host.click("invite")
    return wait_until(lambda: host.text("invitation"))


def test_a_knock_rings_and_is_answered_with_one_click(open_window, from_the_network):
    host, guest = open_window("Red"), open_window("Blue")
    address = f"127.0.0.1:{host.host(TERMS)}"
    assert any("It works only on this network." in each for each in host.drawn())
    assert not any("firewall" in each for each in host.drawn())
    sounds = QSignalSpy(host.game.sounded)
    guest.join(address)
    guest.wait_for("Waiting to be let in by Red")
    host.see("knock", "Blue wants to play")
    assert (host.instruction, sounds.at(0)) == ("Blue is waiting to be let in", [[Cue.KNOCK]])
    host.click("refuse")
    wait_until(lambda: "has not let you in" in guest.text("banner"))
    guest.click("reconnect")
    host.see("knock", "Blue wants to play")
    host.click("admit")
    guest.wait_for("Wait for Red to choose a code")


def test_a_watchers_knock_moves_nothing_and_they_can_be_removed(open_window, from_the_network):
    host, guest, watcher = map(open_window, ("Red", "Blue", "Wanda"))
    guest.join(address := f"127.0.0.1:{host.host(TERMS)}")
    host.see("knock", "Blue wants to play")
    host.press("E", modifier=CTRL)
    host.wait_for("Choose a code")
    host.press("1", "2")
    places = [host.centre(name) for name in ("hole0", "hide_code")]
    watcher.join(address, "watch")
    host.see("knock", "Wanda wants to watch")
    assert [host.centre(name) for name in ("hole0", "hide_code")] == places
    host.click("admit")
    host.enter("34")
    watcher.wait_for("You are watching Blue")
    host.click("remove_watcher")
    wait_until(lambda: watcher.text("banner") == "The host has removed you.")
    guest.see("watchers", "")


def test_in_a_round_a_knocks_name_is_shown_only_on_request(player, programs, from_the_network):
    port = player.host(Terms(rounds=2), "party")
    guests = [programs.join(port, name) for name in ("Blue", "Green")]
    wait_until(lambda: player.game.view.admission.count == 2)
    player.click("start")
    player.wait_for("Choose a code for everybody")
    player.enter("1234")
    programs.reach(guests[0], Task.GUESS)
    programs.join(port, "Spoiler")
    player.see("unnamed", "1 waiting to be let in")
    assert "Spoiler" not in repr(player.game.view)
    player.click("show_knocks")
    assert player.text("knock") == "Spoiler wants to play"


@pytest.mark.parametrize("how", ["pasted at home", "typed at home", "pasted into Join"])
def test_an_invitation_is_copied_with_one_click_and_leads_to_the_seat(open_window, relay, how):
    host, guest = open_window("Red"), open_window("Blue")
    invitation = invitation_of(host)
    assert find_invitation(QGuiApplication.clipboard().text()) == invitation
    assert str(relay) in host.text("relay")
    if how == "typed at home":
        guest.activate()
        QTest.keyClicks(guest.page, invitation.lower())
    elif how == "pasted at home":
        guest.press("V", modifier=CTRL)
    else:
        guest.menu("join")
        guest.press("V", modifier=CTRL)
        assert guest.dialog.address.currentText() == invitation
        assert str(relay) in guest.dialog.status.text()
        guest.press("Return")
    guest.wait_for("Wait for Red to choose a code")


def test_a_mistyped_invitation_is_refused_before_any_connection(player, relay):
    player.join("QBRMG-HNZZR-FGCLT-XCVWM")
    assert player.dialog.message.text().startswith("That invitation has a wrong or missing letter")
    assert player.dialog.go.isEnabled()


def test_a_name_is_asked_for_once_and_is_never_the_accounts(open_window, monkeypatch):
    monkeypatch.setattr(getpass, "getuser", lambda: "account")
    host, guest = open_window("Red"), open_window("Blue")
    guest.window.preferences.name = ""
    guest.join(f"127.0.0.1:{host.host(TERMS)}")
    dialog = guest.dialog
    assert (dialog.name.text(), dialog.message.text()[:20]) == ("", "Type your name first")
    guest.fill(dialog.name, "Bob")
    guest.push(dialog.go)
    host.wait_for("Choose a code for Bob")
    assert guest.window.preferences.name == "Bob"


@pytest.mark.parametrize(
    ("verb", "then"), [("Join", "Wait for Red to choose"), ("Watch", "Wait for the match")]
)
def test_a_nearby_game_has_join_and_watch(open_window, verb, then):
    host, guest = open_window("Red"), open_window("Blue")
    address = Address("127.0.0.1", host.host(TERMS))
    guest.menu("join")
    assert not guest.dialog.watchers.isVisible(), "that is a server's option"
    # Real searches broadcast, and are tested between network namespaces.
    search = guest.dialog.findChild(NearbySearch)
    search.found = [Nearby(address, "Red", TERMS, server=False, watchable=True)]
    search.changed.emit()
    guest.settle()
    buttons = {each.text(): each for each in guest.dialog.nearby.findChildren(QPushButton)}
    assert buttons[verb].accessibleName().startswith(f"{verb}, Red's match, Mastermind, 1 round")
    guest.push(buttons[verb])
    guest.wait_for(then)


def test_both_at_once_is_offered_with_no_further_click(player):
    player.menu("host")
    player.push(player.dialog.at_once.buttons[1])
    assert player.dialog.at_once.isVisible()
    player.push(player.dialog.go)
    assert player.session.terms.both_at_once


def test_a_rematch_is_withdrawn_and_declined(open_window):
    host, guest = open_window("Red"), open_window("Blue")
    guest.join(f"127.0.0.1:{host.host(TERMS)}")
    host.wait_for("Choose a code")
    host.enter("1234")
    guest.wait_for("Try to crack")
    guest.menu("resign")
    guest.agree()
    host.wait_for("You win!")
    for who, label in ((host, "Withdraw the offer"), (guest, "No rematch")):
        host.click("rematch")
        guest.see("reason", "Red asks for a rematch.")
        assert who.text("decline_rematch") == label
        who.click("decline_rematch")
        wait_until(lambda: not (host.find("decline_rematch") or guest.find("decline_rematch")))
    assert host.text("reason") == "Blue does not want a rematch just now."


def test_a_seat_is_given_away_only_once_the_host_has_seen_to_whom(
    player, programs, from_the_network
):
    port = player.host(Terms(rounds=2), "party")
    blue, _ = (programs.join(port, name) for name in ("Blue", "Green"))
    wait_until(lambda: player.game.view.admission.count == 2)
    player.click("start")
    player.wait_for("Choose a code for everybody")
    player.enter("1234")
    programs.guess(blue, "5678")
    programs.wait(lambda: blue.match.boards[0].history)
    programs.close(blue)
    heir = programs.start(programs.games("Heir").join(TERMS, "Blue", blue.place.address))
    player.see("unnamed", "1 waiting to be let in")
    player.press("E", modifier=CTRL)
    player.see("admit", "Give them that seat")
    assert heir.match is None
    player.press("E", modifier=CTRL)
    programs.wait(lambda: heir.match and heir.match.boards[0].history)
    blue = programs.start(programs.games("Blue").resume_latest())
    programs.wait(lambda: blue.problem)
    assert blue.problem.reason is Reason.NO_PARTY_SEAT
