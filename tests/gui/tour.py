"""A visit to every screen, in whatever language, with the longest names that are allowed."""

from PySide6.QtWidgets import QPushButton

from mastermind_qt import PRESETS
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasoning.puzzles import MOST_CODES
from mastermind_qt.game.rules import count_codes, fewest_marks
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.game.sharing.numbers import numbered_code
from mastermind_qt.protocol.address import Address
from mastermind_qt.protocol.commands import Remove, Say
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.sessions.session import Pace
from tests.gui.player import wait_until

NAMES = "Красный игрок у окошечка", "W" * 24


def tour(player, friend, rules):
    """Yields the name of each screen while `player` shows it. It needs the `relay` fixture."""
    player.window.preferences.name, friend.window.preferences.name = NAMES
    player.use(rules)
    alone = _dialogs, _crack, _puzzles, _elsewhere, _think
    for part in (*alone, _same_screen, _network, _party, _archive):
        for name in part(player, friend, rules):
            player.settle()
            yield name


def _reach(player, *tasks):
    wait_until(lambda: player.session.turn.task in tasks)
    player.settle()


def _codes(rules, *numbers):
    return [rules.format(numbered_code(rules, number)) for number in numbers]


def _dialogs(player, _friend, _rules):
    player.menu("lesson")
    yield "lesson"
    for name in (
        "custom_rules",
        "number",
        "computer",
        "friend",
        "host",
        "join",
        "relay",
        "rules",
        "shortcuts",
        "about",
    ):
        player.menu(name)
        more = getattr(player.dialog, "more", None)
        if isinstance(more, QPushButton):
            player.push(more)
        yield name
        player.press("Escape")


def _crack(player, _friend, rules):
    player.play_number(7)
    wrong = [code for code in _codes(rules, 1, 2, 3) if [code] != _codes(rules, 7)]
    player.enter(*wrong[:2])
    player.click("cell0_1")
    for _ in range(2):
        player.hint()
        yield "hint"
    player.press("Escape")
    player.enter(*_codes(rules, 7))
    player.figure("skill")
    yield "cracked"
    player.click("review")
    player.figure("skill")
    yield "review"
    player.click("sums")
    yield "sums"


def _puzzles(player, _friend, rules):
    player.use(rules if count_codes(rules) <= MOST_CODES else PRESETS["super"])
    player.menu("puzzles")
    yield "path"
    player.click("play_medium")
    wait_until(lambda: player.find("caption") and player.find("tile1"))
    yield "puzzle"
    player.enter(*_codes(player.session.rules, 7))
    yield "wrong-answer"
    player.give_up()
    wait_until(lambda: player.text("proofText"))
    yield "proof"
    player.use(rules)


def _elsewhere(player, _friend, rules):
    player.menu("strictly")
    yield "strict"
    player.menu("send")
    player.click("random")
    yield "send"
    player.menu("assistant")
    [code] = _codes(rules, 7)
    player.press(*code)
    yield "assistant"
    player.enter(f"{fewest_marks(rules)}0", f"{code}{rules.holes}")
    wait_until(lambda: player.find("row0").property("flagged"))
    player.click("edit0")
    yield "assistant-slip"


def _think(player, _friend, rules):
    player.menu("think")
    _reach(player, Task.ANSWER)
    yield "think"
    # The same poor marks, whatever the guess, soon fit no code.
    for _ in range(30):
        if player.session.turn.task is Task.ANSWER:
            player.enter(f"{fewest_marks(rules)}0")
            _reach(player, Task.ANSWER, Task.CORRECT)
    yield "slip"
    player.click("reveal")
    player.enter(*_codes(rules, 7))
    yield "wrong-rows"


def _same_screen(player, _friend, rules):
    player.start_match(Terms(rules, maker=Maker.ME), friend=NAMES[1])
    yield "choose"
    player.enter(*_codes(rules, 7))
    yield "curtain"
    player.press("Return")
    yield "guess"
    player.click("pause")
    yield "pause"
    player.press("Return")
    player.click("give_up")
    yield "confirm"
    player.agree()
    yield "summary"
    player.menu("home")
    yield "home"


def _knock(player, friend, port):
    """On this computer, only one who has been removed has to."""
    games = Games(friend.shell.router.archive.journal, Pace())
    removed, knocker = (games.watch(NAMES[0], Address("127.0.0.1", port)) for _ in range(2))
    removed.start()
    [number] = wait_until(lambda: player.session.admission.watchers)
    player.session.perform(Remove(number, watcher=True))
    removed.close()
    knocker.start()
    wait_until(lambda: player.find("knock"))
    return knocker


def _network(player, friend, rules):
    port = player.host(Terms(rules, rounds=1, maker=Maker.ME, both_at_once=True))
    yield "lobby"
    player.click("invite")
    wait_until(lambda: player.text("invitation"))
    yield "invitation"
    knocker = _knock(player, friend, port)
    yield "knock"
    friend.join(f"127.0.0.1:{port}")
    [code], [wrong] = _codes(rules, 7), _codes(rules, 1)
    for each in (player, friend):
        _reach(each, Task.CHOOSE)
        each.enter(code)
    _reach(friend, Task.GUESS)
    friend.enter(wrong)
    _reach(player, Task.GUESS)
    friend.session.perform(Say(NAMES[1] * 3))
    friend.menu("pause")
    wait_until(lambda: player.text("request"))
    yield "at-once"
    player.enter(code)
    _reach(player, Task.WATCH)
    yield "watch"
    friend.menu("home")
    friend.agree()
    wait_until(lambda: player.text("banner"))
    yield "absent"
    player.menu("resign")
    player.agree()
    yield "result"
    wait_until(lambda: player.find("player0").property("skill") >= 0)
    yield "rated"
    knocker.close()


def _party(player, friend, rules):
    """The player hosts and plays, and then watches the friend's match."""
    player.menu("home")
    player.agree()  # To leave before the absent friend has heard of the end.
    player.window.preferences.plays_in_party = True
    port = player.host(Terms(rules, rounds=2), "party")
    games = Games(friend.shell.router.archive.journal, Pace())
    guests = [games.join(Terms(), NAMES[1], Address("127.0.0.1", port)) for _ in range(2)]
    for guest in guests:
        guest.start()
    wait_until(lambda: player.session.offers.is_open(Action.START))
    guests.append(_knock(player, friend, port))
    yield "arrivals"
    player.click("start")
    _reach(player, Task.GUESS)
    player.enter(*_codes(rules, 1))
    yield "party"
    player.session.perform(Action.END_ROUND)
    _reach(player, Task.SUMMARY)
    yield "wall"
    player.session.perform(Action.END_PARTY)
    _reach(player, Task.OVER)
    yield "podium"
    port = friend.host(Terms(rules))
    guests.append(games.join(Terms(), NAMES[0], Address("127.0.0.1", port, "another")))
    guests[-1].start()
    player.join(f"127.0.0.1:{port}", "watch")
    wait_until(lambda: player.game and player.find("smallBoard") and player.session.me is None)
    yield "watching"
    for guest in guests:
        guest.close()


def _archive(player, _friend, _rules):
    player.use(PRESETS["mastermind"])
    player.menu("daily")
    player.give_up()
    yield "daily"
    player.menu("home")
    yield "week"
    for name in ("calendar", "history", "statistics"):
        player.menu(name)
        yield name
