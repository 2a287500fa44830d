import socket
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.gui.dialogs.rules import RulesBox
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.address import parse_address
from mastermind_qt.runtime.network.server import Server
from tests.gui.player import wait_until

TERMS = Terms(rounds=1, maker=Maker.ME)


@pytest.fixture
def meet(open_window):
    def host_and_guest(terms=TERMS, guest_name="Blue"):
        host, guest = open_window("Red"), open_window("Blue")
        guest.window.preferences.name = guest_name
        guest.join(f"127.0.0.1:{host.host(terms)}")
        host.wait_for("Choose a code")
        wait_until(lambda: not guest.dialog and guest.session.match)
        return host, guest

    return host_and_guest


@pytest.fixture
def silent_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]


def test_the_host_is_shown_an_address_to_copy(player):
    port = player.host(TERMS)
    player.click("copy_address")
    assert QGuiApplication.clipboard().text() == player.text("address")
    assert parse_address(player.text("address")).port == port


def test_a_port_in_use_is_explained_in_the_dialog(player, silent_port):
    player.window.preferences.port = silent_port
    player.menu("host")
    player.press("Return")
    assert player.dialog.message.text().startswith(f"Port {silent_port} is already in use")
    assert player.dialog.port.isVisible()


def test_joining_explains_a_bad_address_and_can_be_cancelled_and_retried(open_window, silent_port):
    host, guest = open_window("Red"), open_window("Blue")
    guest.join("127.0.1")
    dialog = guest.dialog
    assert dialog.message.text() == "The address is incomplete."
    guest.fill(dialog.address, f"127.0.0.1:{silent_port}")
    guest.push(dialog.go)
    assert dialog.status.text().startswith("Connecting to")
    guest.push(dialog.cancel)
    address = f"127.0.0.1:{host.host(TERMS)}"
    guest.fill(dialog.address, f" tcp://{address}/ ")
    guest.push(dialog.go)
    guest.wait_for("Wait for Red to choose a code")
    assert "1 round, 60 seconds a turn" in guest.text("aside")
    guest.click("leave")
    host.wait_for("Wait for another player")
    assert host.window.notice.label.text() == "Blue left before the first code was placed."
    guest.menu("join")
    assert guest.dialog.address.currentText() == address


def test_a_full_match_is_explained_in_the_dialog(meet, open_window):
    host, _ = meet()
    third = open_window("Green")
    third.join(f"127.0.0.1:{host.session.place.address.port}")
    assert "is full" in wait_until(third.dialog.message.text)


def test_the_codemaker_watches_and_a_rematch_is_one_click_each(meet):
    host, guest = meet()
    host.enter("1234")
    guest.wait_for("Try to crack Red's code")
    guest.enter("1243")
    wait_until(lambda: host.row(0) == "Row 1: red, orange, green, yellow; 2 black, 2 white")
    assert (host.symbols("secret"), guest.symbols("secret")) == ([0, 1, 2, 3], [-2] * 4)
    guest.menu("resign")
    guest.agree()
    host.wait_for("You win!")
    host.click("rematch")
    wait_until(lambda: guest.text("reason") == "Red asks for a rematch.")
    guest.click("rematch")
    guest.wait_for("Choose a code for Red")
    host.wait_for("Wait for Blue to choose a code")


def test_closing_warns_and_the_win_can_be_claimed_from_a_player_who_left(meet, monkeypatch):
    monkeypatch.setattr(limits, "CLAIM_SECONDS", 1.0)
    host, guest = meet()
    host.enter("1234")
    guest.wait_for("Try to crack")
    guest.window.close()
    assert guest.window.isVisible()
    guest.agree()
    assert not guest.window.isVisible()
    assert "Blue has left; the match is kept." in wait_until(lambda: host.text("banner"))
    wait_until(lambda: host.find("claim"))
    host.click("claim")
    assert host.instruction == "You win!"


def test_a_guest_reconnects_when_the_host_continues(meet, open_window):
    host, guest = meet()
    host.enter("1234")
    guest.wait_for("Try to crack")
    guest.enter("5678")
    wait_until(lambda: guest.row(0).endswith("0 white"))
    guest.press("1", "2")
    host.close()
    assert wait_until(lambda: guest.text("banner")) == "Red has left; the match is kept."
    assert guest.find("change_address")
    assert guest.find("curtain")
    assert not guest.game.view.clock.running
    guest.enter("78")
    host = open_window("Red")
    wait_until(lambda: host.find("continue"))
    host.click("continue")
    guest.wait_for("Try to crack Red's code: try 2")
    assert (guest.text("banner"), guest.find("curtain")) == ("", None)
    guest.enter("34")
    guest.wait_for("You cracked it in 2 tries")


def test_a_host_shows_its_address_while_its_guest_is_away_and_join_leads_back(meet, open_window):
    host, guest = meet()
    host.enter("1234")
    guest.wait_for("Try to crack")
    guest.close()
    wait_until(lambda: host.find("addressChip0"))
    assert host.find("curtain")
    host.click("addressChip0")
    address = QGuiApplication.clipboard().text()
    assert address == host.game.view.addresses.likeliest
    guest = open_window("Blue")
    guest.join(f"localhost:{parse_address(address).port}")
    guest.wait_for("Try to crack Red's code")
    wait_until(lambda: not host.find("addressChip0"))


def test_join_asks_for_the_rules_only_of_the_first_at_a_server(open_window):
    with closing(Server()) as server:
        server.start("127.0.0.1", 0)
        first, second = open_window("Red"), open_window("Blue")
        first.menu("join")
        assert first.dialog.findChild(RulesBox) is None
        first.fill(first.dialog.address, f"127.0.0.1:{server.port}")
        first.push(first.dialog.go)
        wait_until(lambda: first.dialog.findChild(RulesBox))
        first.dialog.rounds.setValue(7)
        first.push(first.dialog.go)
        first.wait_for("Wait for another player")
        second.join(f"127.0.0.1:{server.port}")
        wait_until(lambda: not second.dialog and second.session.match)
        assert second.session.match.setup.terms.rounds == 7


def test_markup_in_a_name_stays_text(meet):
    name = "<img src=x><b>&Blue"
    host, _ = meet(guest_name=name)
    assert host.instruction == f"Choose a code for {name} to crack"
    assert host.window.instruction.textFormat() is Qt.TextFormat.PlainText
    labels = [item for item in host.items() if item.inherits("QQuickText")]
    assert any(item.property("text") == name for item in labels)
    assert {host.evaluate(item, "textFormat") for item in labels} == {Qt.TextFormat.PlainText.value}
