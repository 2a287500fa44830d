"""What a person is offered, and asked, on a real pseudo-terminal."""

import socket
from contextlib import suppress

from mastermind_qt.protocol.address import DEFAULT_PORT
from tests.terminal.console import Console
from tests.terminal.driver import run

MENU = "help or quit [1]:"
FIRST_MENU = "help or quit [8]:"
HOST = ("host", "--bind", "127.0.0.1", "--port", 0, "--rounds", 1, "--maker", "me", "--name", "Red")


def test_a_game_from_the_menu_ends_with_again_review_and_menu():
    what_next = "What next? (again, review, share, menu, quit) [again]:"
    with Console() as game:
        game.see(prompt=FIRST_MENU)
        game.send("1", "", "1234", "give up", "yes")
        game.see("You gave up.", prompt=what_next)
        game.send("review")
        game.see("1680 codes before", prompt="Review (Enter leaves):")
        game.send("", "what")
        game.see("Sorry, what is not one of", prompt=what_next)
        game.send("help", "")
        game.see(prompt="(try 1 of 12):")
        game.send("give up", "yes")
        game.see(prompt="What next? (again, share, menu, quit) [again]:")
        game.send("menu")
        game.see("Past games", prompt=MENU)


def test_conceding_asks_first_and_a_match_ends_with_a_rematch():
    with Console("match", "--against", "human", "--maker", "me", "--name", "Ann") as game:
        game.see(prompt="Ann (it is not shown):")
        game.send("1234", "give up")
        game.see(prompt="Give up this board? (yes/no)")
        game.send("no", "resign")
        game.see("try 1 of 12", "loses the match", prompt="Resign the match? (yes/no)")
        game.send("yes")
        game.see("Friend resigned.", prompt="What next? (rematch, terms, quit) [rematch]:")
        game.send("")
        game.see(prompt="Friend (it is not shown):")


def test_a_network_rematch_needs_both_and_each_sees_what_the_other_does(tmp_path):
    with Console(*HOST) as host:
        join = ("join", f"127.0.0.1:{host.port()}", "--name", "Blue")
        with Console(*join, home=tmp_path / "guest") as guest:
            host.send("1234")
            guest.see(prompt="(try 1 of 12):")
            guest.send("quit")
            guest.see("may claim the win", prompt="Leave the match? (yes/no)")
            guest.send("no", "resign", "yes")
            host.see("Blue resigned.", prompt="[rematch]:")
            host.send("")
            host.see("Waiting for Blue to agree.", prompt="What next? (terms, decline, quit):")
            guest.see("Red asks for a rematch.", prompt="[rematch]:")
            guest.send("decline")
            host.see("Blue does not want a rematch just now.", prompt="[rematch]:")
            host.send("")
            guest.see("Red asks for a rematch.", prompt="[rematch]:")
            guest.send("")
            guest.see(prompt="Choose your code:")
            guest.send("5678")
            host.see(prompt="(try 1 of 12):")
            host.send("resign", "yes")
            guest.see("Red resigned.", prompt="[rematch]:")
            guest.send("quit")
            assert guest.wait() == 0
        host.see("Blue has left.", prompt="What next? (quit):")


def test_hosting_from_the_menu_takes_a_free_port_without_asking():
    with socket.socket() as rival, Console() as host:
        with suppress(OSError):  # If something else has the port, that is as good.
            rival.bind(("127.0.0.1", DEFAULT_PORT))
            rival.listen()
        host.see(prompt=FIRST_MENU)
        host.send("host", "", "Red", "", "", "", "")
        assert host.port() != DEFAULT_PORT
        assert b"Port" not in host.raw


def test_past_games_lists_only_those_that_offer_the_action():
    run("solo", "--rules", "classic", typed=["1234", "give up"])
    run("solo", "--rules", "super", typed=["12345"])
    with Console(size=(80, 40)) as game:
        game.see(prompt="[15]:")
        game.send("Past games", "review")
        listed = "".join(game.see(prompt="Enter for the latest:")).partition("Result")[2]
        assert ("Classic" in listed, "Super" in listed) == (True, False)
        game.send("")
        game.see("1296 codes before", prompt="Review (Enter leaves):")


def test_the_whole_menu_fits_a_small_terminal():
    with Console(size=(44, 20), LANGUAGE="ru") as game:
        lines = game.see("18 Настройки", prompt=">")
        assert any(line.startswith("1 Отгадать код") for line in lines)
