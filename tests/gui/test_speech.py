"""What a screen reader is told. The same through AT-SPI is in `end_to_end/test_by_ear.py`."""

import re

import pytest
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.gui.game.announcer import Announcer
from mastermind_qt.view.values.game import GameView
from mastermind_qt.view.values.together import ChatLine, ChatView
from mastermind_qt.view.words.rules import code_names
from tests.gui.player import CTRL, wait_until

TERMS = Terms(rounds=1, maker=Maker.ME)


@pytest.fixture
def hear(monkeypatch):
    """Returns the next thing said in the player's window that has these words."""
    unheard = {}

    def listen(event):
        assert isinstance(event, QAccessibleAnnouncementEvent)
        unheard.setdefault(event.object(), []).append(event.message())

    def hear(player, words):
        def find():
            said = unheard.setdefault(player.window, [])
            while said:
                if words in (text := said.pop(0)):
                    return text
            return None

        return wait_until(find)

    monkeypatch.setattr(QAccessible, "updateAccessibility", listen)
    return hear


def read_screen(player):
    player.press("B", modifier=CTRL)


def test_the_lesson_is_spoken(hear, open_window):
    player = open_window(taught=False)
    player.press("Return")
    hear(player, "The computer has hidden 4 coloured pegs")


def test_a_board_says_what_each_key_did(hear, player):
    player.play_number(7)
    player.enter("1234", "5678")
    assert hear(player, "3 of 12") == "try 3 of 12"
    player.press("Up")
    hear(player, "You have played this already, in row 2.")
    player.press("Escape", "9")
    hear(player, "The row is empty")
    hear(player, "press 1 to 8")
    player.press("PageUp", "PageUp", "PageDown")
    assert [hear(player, "Row ")[:12] for _ in range(3)] == [
        "Row 2: blue,",
        "Row 1: red, ",
        "Row 2: blue,",
    ]
    player.press("1", modifier=CTRL)
    hear(player, "Noted: red is out")
    player.press("1")
    hear(player, "Your notebook says that red is out.")
    player.menu("undo_note")
    hear(player, "Erased: red is out")
    player.give_up()
    hear(player, f"The code was {code_names(player.session.rules, player.session.turn.board.code)}")
    player.click("copy_result")
    hear(player, "Copied")


def test_the_review_reads_its_row_and_grades_a_guess_aloud(hear, player):
    player.play_number(7)
    player.enter("1234", "1243")
    player.give_up()
    player.click("review")
    assert "Better: " in hear(player, "Played: red, orange, green, yellow")
    player.press(*"5678")
    hear(player, "Hole 4: cyan")
    assert "Tried: blue, purple, pink, cyan" in hear(player, "Instead of row 2")
    read_screen(player)
    hear(player, "What you could know")
    player.click("perfect")
    assert hear(player, "Perfect play from here").endswith("4 black, 0 white.")


def test_a_duel_says_the_clock_the_score_and_how_to_answer(hear, open_window):
    host, guest = open_window("Red"), open_window("Blue")
    guest.join(f"127.0.0.1:{host.host(TERMS)}")
    hear(host, "1 round, 60 seconds a turn. First codemaker: Red.")
    host.enter("1234")
    hear(guest, "seconds left")
    guest.menu("pause")
    hear(host, "Blue asks for a pause. Press Ctrl+P to agree.")
    guest.enter("1234")
    hear(guest, "You 1, Red 0")
    guest.enter("", "5678")
    assert hear(guest, "Wait ") == "Wait for Red to begin the board"
    host.press("Return")
    hear(host, "seconds left")
    read_screen(host)
    assert re.fullmatch(
        r"\d+ seconds left\. .* Round 1 of 1\. You 0, Blue 1\. .*", hear(host, "Hole 1")
    )
    host.enter("5678")
    hear(host, "You 1, Blue 1")
    host.press("Return")
    hear(host, "Waiting for Blue to agree.")


def test_a_party_says_its_rules_its_progress_and_its_winner(hear, open_window, programs):
    host, blue = open_window("Red"), open_window("Blue")
    port = host.host(TERMS, "party")
    blue.join(f"127.0.0.1:{port}")
    hear(blue, "Everybody cracks the same code")
    green = programs.join(port, "Green")
    hear(host, "2 players")
    host.press("Return")
    host.wait_for("Choose a code")
    host.enter("1234")
    programs.guess(green, "1234")
    hear(blue, "Cracked by 1 of 2")
    blue.give_up()
    ending = hear(blue, "Green wins the party. Standings: Green 1, Blue 20. Place 2 of 2.")
    assert "The code was red, orange, yellow, green." in ending


def test_the_chat_is_not_read_again_when_the_next_opponent_comes():
    def chat(*numbers):
        lines = (ChatLine(n, "Blue", "", f"{n}", "", False, f"Blue: {n}") for n in numbers)
        return GameView(chat=ChatView(lines=tuple(lines)))

    said = []
    announcer = Announcer(said.append, lambda cues: None)
    for view in (chat(1), GameView(), chat(1), chat(1, 2)):
        announcer.follow(view)
    assert said == ["Blue: 1", "Blue: 2"]
