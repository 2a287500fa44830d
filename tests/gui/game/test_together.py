"""The duel, its chat and ending, watchers and a party, in real windows."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.protocol import limits
from tests.gui.player import CTRL, wait_until

TERMS = Terms(rounds=1, maker=Maker.ME)


@pytest.fixture
def meet(open_window):
    def host_and_guest(terms=TERMS):
        host, guest = open_window("Red"), open_window("Blue")
        guest.join(f"127.0.0.1:{host.host(terms)}")
        host.wait_for("Choose a code")
        wait_until(lambda: not guest.dialog and guest.session.match)
        return host, guest

    return host_and_guest


def boards(player):
    player.settle()
    return [each.property("spoken") for each in player.items() if each.objectName() == "smallBoard"]


def say(player, text):
    player.press("L", modifier=CTRL)
    QTest.keyClicks(player.page, text)
    player.press("Return")


def play(player, *guesses):
    for guess in guesses:
        wait_until(lambda: player.session.turn.task is Task.GUESS)
        player.enter(guess)


def test_a_duel_from_the_live_row_to_a_rematch_on_other_terms(meet):
    host, guest = meet()
    host.enter("1234")
    play(guest, "5678")
    guest.press("1", "2")
    wait_until(lambda: host.symbols("live") == [0, 1, -1, -1])
    play(guest, "34")
    guest.wait_for("You cracked it")
    guest.press("Return")
    guest.enter("8765")
    guest.see("headline", "Red has not begun the board yet")
    assert (guest.instruction, guest.text("rounds0")) == ("Wait for Red to begin the board", "2")
    host.press("Return")
    guest.see("headline", "Red is cracking your code")
    assert host.text("stake") == "Crack it in 1 and you win"
    play(host, "1234", "5678")
    host.see("stake", "Blue cannot be caught")
    play(host, "8765")
    host.see("headline", "Blue wins, 2 to 3")
    guest.see("record", "Matches won: You 1, Red 0.")
    assert [each.split(". ")[:2] for each in boards(guest)] == [
        ["Round 1, in 2", "The code was 1234"],
        ["Round 1, in 3", "The code was 8765"],
    ]
    wait_until(lambda: "Skill" in guest.spoken("player1"))
    guest.click("review")
    host.click("other_terms")
    host.fill(host.dialog.rounds, "2")
    QTest.keyClick(host.dialog.rules, Qt.Key.Key_Down)
    host.push(host.dialog.go)
    notice = guest.window.notice
    wait_until(notice.isVisible)
    assert notice.label.text().startswith("Red asks for a rematch. Other terms: Bulls and Cows; 2")
    guest.push(notice.findChild(QPushButton, "primary"))
    assert not notice.isVisible()
    guest.click("rematch")
    host.wait_for("Wait for Blue to choose a code")
    assert host.text("status") == "Round 1 of 2"
    host.menu("history")
    guest.enter("9876")
    host.wait_for("Try to crack")
    assert host.find("cell9_4")


def test_a_notice_goes_when_it_stops_being_true(meet):
    host, guest = meet()
    guest.click("leave")
    notice = host.window.notice
    wait_until(lambda: notice.isVisible() and host.instruction.startswith("Wait for another"))
    guest.join(f"127.0.0.1:{host.session.place.address.port}")
    host.wait_for("Choose a code")
    assert not notice.isVisible()
    wait_until(lambda: guest.game and guest.session.match)
    guest.menu("history")
    host.menu("pause")
    wait_until(guest.window.notice.isVisible)
    host.click("decline_pause")
    wait_until(lambda: not guest.window.notice.isVisible())


def test_when_both_crack_at_once_each_winning_row_stays_in_sight(meet):
    host, guest = meet(replace(TERMS, rounds=2, both_at_once=True))
    host.enter("1234")
    guest.enter("5678")
    play(guest, "1243", "1234")
    guest.wait_for("Wait while Red")
    assert guest.row(1).endswith("4 black, 0 white")
    play(host, "5678")
    for each in (host, guest):
        wait_until(lambda each=each: each.session.turn.task is Task.SUMMARY)
        [theirs] = boards(each)
        assert theirs.endswith("4 black, 0 white")
    assert host.text("stake") == "You lead by 1"


def test_chat_stays_text_takes_no_pegs_and_can_be_muted(meet):
    host, guest = meet()
    say(host, "<b>1</b> <img src=x>")
    host.press("5")
    guest.click("wow")
    wait_until(lambda: {"<b>1</b> <img src=x>", "Wow!"} <= set(guest.drawn()))
    assert host.symbols("hole") == [4, -1, -1, -1]
    say(guest, "x" * 201)
    assert "this one has 201" in guest.text("chatProblem")
    assert guest.text("chatField") == "x" * 201
    guest.click("mute")
    assert "<b>1</b> <img src=x>" not in guest.drawn()
    assert guest.menu_items["muted"].isChecked()


def test_a_pause_hides_both_boards_until_it_is_counted_out(meet, monkeypatch):
    monkeypatch.setattr(limits, "PAUSE_COUNT_SECONDS", 0.3)
    host, guest = meet()
    host.enter("1234")
    play(guest, "5678")
    host.click("pause")
    guest.see("request", "Red asks for a pause.")
    guest.click("pause")
    for each in (host, guest):
        each.wait_for("Paused")
        assert (bool(each.find("curtain")), each.find("row0")) == (True, None)
    host.press("Return")
    guest.wait_for("Try to crack")
    assert guest.find("row0")


def test_one_who_joins_a_full_match_is_offered_to_watch(meet, open_window):
    (host, guest), third = meet(), open_window("Wanda")
    host.enter("1234")
    play(guest, "5678")
    third.join(f"127.0.0.1:{host.session.place.address.port}")
    assert wait_until(third.dialog.message.text).endswith("is full, but you can watch it.")
    third.press("Return")
    third.wait_for("You are watching Blue")
    guest.see("watchers", "Watching: Wanda")
    assert [each.split(": ")[0] for each in boards(third)] == [
        "Red, no code yet",
        "Blue, try 2 of 12. Row 1",
    ]
    host.menu("resign")
    host.agree()
    third.see("headline", "Blue wins")


def test_a_party_from_its_lobby_to_its_podium(open_window, programs):
    host, blue = open_window("Red"), open_window("Blue")
    port = host.host(replace(TERMS, rounds=2), "party")
    blue.join(f"127.0.0.1:{port}")
    host.see("wallHeadline", "1 player")
    assert host.text("reason") == "A party needs at least 2 guests."
    green, amber = programs.join(port, "Green"), programs.join(port, "Amber")
    wait_until(lambda: amber.wall.party and host.text("wallHeadline") == "3 players")
    host.click(f"remove{amber.wall.party.you}")
    host.agree()
    blue.see("wallHeadline", "2 players")
    host.press("Return")
    host.wait_for("Choose a code for everybody")
    host.press(*"1234")
    assert host.symbols("hole") == [-2] * 4
    host.press("Return")
    play(blue, "1243", "1234")
    programs.guess(green, "5678")
    host.see("wallHeadline", "Cracked by 1 of 2")
    assert host.spoken(f"tile{blue.session.wall.party.you}") == "Blue, in 2, 4 black, 0 white"
    assert {each.property("symbol") for each in host.items()} <= {None, -2}
    host.click("end_round")
    host.agree()
    blue.wait_for("Wait for Red to begin the round")
    assert [name for name in blue.accessible_names() if name[:3] in ("1, ", "2, ")] == [
        "1, Blue, 2",
        "2, Green, 20",
    ]
    host.click("next_board")
    assert any("Round 2 of 2" in str(each.property("text")) for each in host.items())
    host.click("random", "hide_code")
    programs.reach(green, Task.GUESS)
    green.perform(Action.GIVE_UP)
    blue.wait_for("Try to crack")
    blue.give_up()
    host.see("wallHeadline", "Blue wins the party")
    blue.see("headline", "Place 1 of 2")
    blue.click("review")
    assert blue.figure("skill") > 0
    host.click(
        "again",
    )
    blue.click("back")
    wait_until(lambda: blue.find("again"))
    blue.click("again")
    host.see("wallHeadline", "1 player")
