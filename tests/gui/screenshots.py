"""Retakes the pictures in `docs/images` by playing the real window."""

import os
import random
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from mastermind_qt import PRESETS, mark
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.rules import code_at, count_codes
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.game.sharing.numbers import Puzzle, numbered_code, puzzle_tag
from mastermind_qt.game.talk import Reaction
from mastermind_qt.protocol.address import Address
from mastermind_qt.protocol.commands import Guess, Say
from mastermind_qt.runtime import puzzles
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.sessions.session import Pace
from tests.gui.player import RIGHT, Player, wait_until

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "images"
RULES = PRESETS["mastermind"]
GUESTS = ("Blue", "Green", "Amber", "Teal", "Violet", "Coral", "Slate", "Olive", "Rose")


def open_window(folder, name):
    os.environ["MASTERMIND_HOME"] = f"{folder}/{name}"
    player = Player(size=(1060, 700))
    preferences = player.window.preferences
    preferences.name, preferences.theme, preferences.motion = name, "dark", False
    return player


def take(player, name):
    player.settle()
    player.settle()
    player.window.grab().save(str(FOLDER / f"{name}.png"))


def play_board(maker, breaker, code, guesses, last=False):
    maker.wait_for("Choose a code")
    maker.enter(code)
    for number, guess in enumerate(guesses, 1):
        wait_until(lambda number=number: f"try {number} of" in breaker.instruction)
        breaker.enter(guess)
    wait_until(lambda: breaker.session.turn.task is not Task.WAIT_FOR_MARKS)
    if guesses[-1] == code and not last:
        for player in (maker, breaker):
            wait_until(lambda player=player: player.session.turn.task is Task.SUMMARY)
            player.press("Return")


def match(red, blue):
    blue.join(f"127.0.0.1:{red.host(Terms(maker=Maker.OPPONENT))}")
    play_board(blue, red, "6183", ["1234", "2156", "7163", "6147", "6183"])
    play_board(red, blue, "2751", ["1234", "5678", "1526", "7152", "5721", "2751"])
    play_board(blue, red, "6158", ["1234", "2156", "7163"])
    blue.session.perform(Say("That one took me ages to choose"))
    red.click("hmm")
    red.click("symbol3", button=RIGHT)
    red.press("6", "1")
    wait_until(lambda: red.text("time") == "0:52")
    take(red, "match")
    red.menu("home")
    red.agree()
    take(red, "home")
    red.click("continue")
    red.wait_for("Try to crack")
    red.enter("58")
    for player in (red, blue):
        wait_until(lambda player=player: player.session.turn.task is Task.SUMMARY)
        player.press("Return")
    play_board(red, blue, "3846", ["1234", "5678", "3465", "3864", "3846"])
    play_board(blue, red, "7412", ["1234", "2145", "4162", "7421", "7412"])
    play_board(red, blue, "5127", ["1234", "2156", "6125", "5127"], last=True)
    wait_until(lambda: red.find("player0") and red.find("player0").property("skill") >= 0)
    blue.click("bravo", "rematch")
    wait_until(lambda: red.session.rematch_offered)
    take(red, "ending")
    wait_until(lambda: not red.session.record.unfinished)


def party(red, blue):
    """The second round, with its guests at different stages."""
    address = Address("127.0.0.1", red.host(Terms(rounds=5), "party"))
    games, rng = Games(blue.shell.router.archive.journal, Pace()), random.Random(3)
    guests = [games.join(Terms(), name, address) for name in GUESTS]
    for guest in guests:
        guest.start()
        wait_until(lambda guest=guest: guest.wall.party)
    wait_until(lambda: len(red.session.guests) == len(GUESTS))
    for code, most in (("4718", 12), ("2586", 5)):
        wait_until(lambda: red.session.offers.default)
        red.press("Return")
        red.wait_for("Choose a code")
        red.enter(code)
        for guest in guests:
            wait_until(lambda guest=guest: guest.turn.task is Task.GUESS)
            for _ in range(most - rng.randrange(3)):
                if guest.turn.task is Task.GUESS:
                    guest.perform(Guess(rng.choice(fitting(guest.turn.board.history))))
                    wait_until(lambda guest=guest: guest.turn.task is not Task.WAIT_FOR_MARKS)
    guests[2].perform(Say(Reaction.PHEW))
    shown = guests[-1].turn.board.history
    wait_until(lambda: len(red.session.wall.members[-1].marks) == len(shown))
    take(red, "party")
    red.session.perform(Action.END_PARTY)
    for guest in guests:
        guest.close()


def fitting(history):
    codes = (code_at(RULES, index) for index in range(count_codes(RULES)))
    return [c for c in codes if all(mark(c, guess) == marks for guess, marks in history)]


def next_guess(player, skipped=0):
    """A code that fits the rows, as a careful player would choose."""
    codes = fitting(player.session.turn.board.history)
    return RULES.format(codes[min(skipped, len(codes) - 1)])


def finish(player):
    while player.session.turn.task is Task.GUESS:
        player.enter(next_guess(player))
    player.figure("skill")


def earlier_boards(player):
    """So that the home screen and the result have something to tell."""
    for entry in ("daily", *["crack"] * 7):
        player.menu(entry)
        finish(player)


def board(player):
    player.play_number(7)
    player.enter("1234", "5612")
    for _ in range(2):
        player.hint()
    player.click("write_down")
    player.enter(next_guess(player, skipped=9))
    for _ in range(2):
        player.hint()
    player.press(*RULES.format(numbered_code(RULES, 7))[:2])
    take(player, "board")


def result(player):
    player.menu("crack")
    player.enter("1234", "2156")
    finish(player)
    take(player, "result")


def review(player):
    player.window.preferences.theme = "light"
    player.click("review")
    player.figure("skill")
    wait_until(lambda: player.text("known"))
    take(player, "review")


def puzzle(player):
    for number in range(1, 8):
        wanted = Puzzle(RULES, Grade.MEDIUM, number)
        player.menu("number")
        player.fill(player.dialog.number, puzzle_tag(wanted))
        player.press("Return")
        wait_until(lambda wanted=wanted: player.session.record.kind.puzzle(wanted.rules) == wanted)
        if number < 7:
            player.enter(*["1234"] * (number % 3 == 0), RULES.format(puzzles.make(wanted).code))
    for _ in range(3):
        player.hint()
        player.hint()
        player.click("write_down")
    player.hint()
    player.hint()
    take(player, "puzzle")


def think(player):
    player.menu("home")
    player.click("bulls-and-cows", "think")
    secret = PRESETS["bulls-and-cows"].parse("3219")
    for _ in range(2):
        player.wait_for("How many")
        player.enter("{}{}".format(*mark(secret, player.session.turn.board.rows[-1].guess)))
    player.wait_for("How many")
    take(player, "think")


def main():
    os.environ.update(MASTERMIND_DISCOVERY="off", MASTERMIND_RELAY="off")
    os.environ.update(QT_QPA_PLATFORM="offscreen", LANGUAGE="en")
    # The source of the computer's codes, so that the boards are the same each time.
    random._urandom = random.Random(1).randbytes
    application = QApplication([])
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        red, blue = open_window(folder, "Red"), open_window(folder, "Blue")
        earlier_boards(red)
        match(red, blue)
        party(red, blue)
        board(red)
        puzzle(red)
        result(red)
        review(red)
        think(red)
        red.close()
        blue.close()
    application.shutdown()


if __name__ == "__main__":
    main()
