"""Seeded games of every way, with the window and the terminal looking at the same session."""

import io
import random
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

import pytest
from rich.console import Console

from mastermind_qt import Rules, mark
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.level import Level
from mastermind_qt.game.match import Phase
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.rules import random_code
from mastermind_qt.game.setup import Maker, Terms, Way
from mastermind_qt.gui.models.typist import how_to_place
from mastermind_qt.gui.shell import router
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.entry import Setting
from mastermind_qt.protocol import limits
from mastermind_qt.runtime.sessions.session import Pace
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.answers import Answers
from mastermind_qt.terminal.play.cautions import Cautions
from mastermind_qt.terminal.play.commands import Command, action_of, read_command
from mastermind_qt.view.words.refusals import refusal_clause, refusal_sentence, warning_sentence
from tests.gui.conftest import open_window
from tests.gui.player import wait_until

__all__ = ["open_window"]

# So few codes and tries that boards are won, lost and contradicted within a short walk.
SMALL = Terms(Rules(holes=3, symbols=4, tries=4), rounds=1, turn_seconds=None, maker=Maker.ME)
ENDINGS = {Action.GIVE_UP, Action.RESIGN, Action.END_ROUND, Action.END_PARTY}
TRACELESS = {Action.PAUSE, Action.DECLINE_PAUSE, Action.UNPAUSE, Action.GIVE_UP, Action.RESIGN}
# These lead out of the session, or to a dialog.
ELSEWHERE = {Action.LEAVE, Action.AGAIN, Action.REVIEW, Action.CHANGE_ADDRESS, Action.OTHER_TERMS}


class Typist:
    """The terminal's prompts and words, for a session that a window has open."""

    def __init__(self, session, preferences):
        self._session = session
        self._output = io.StringIO()
        self._terminal = Terminal(Console(file=self._output, width=200), preferences)
        self._terminal.interactive = True
        cautions = Cautions(self._terminal, session)
        self._answers = Answers(self._terminal, session, cautions, False)

    def close(self):
        self._terminal.close()

    def type(self, line):
        """Returns what is printed in answer, with the next prompt."""
        self._output.seek(0)
        self._output.truncate()
        self._terminal.accepts(line, lambda text: self._answers.take(self._answers.prompt, text))
        prompt = self._answers.prompt
        return self._output.getvalue() + (prompt.text if prompt else "")

    def presented(self):
        """The word for each action that `help` lists."""
        listed = (
            line.split("  ")[1] for line in self.type("help").splitlines() if line[:2] == "  "
        )
        words = [each.split(",")[0] for each in listed]
        commands = {word: read_command(word)[0] for word in words}
        nothing = Offers(Reason.OUT_OF_TURN)
        # Undo takes back a note or a mark, whichever the game has.
        meant = {
            word: action_of(command, self._session.offers if command is Command.UNDO else nothing)
            for word, command in commands.items()
            if command
        }
        return {action: word for word, action in meant.items() if action}

    @property
    def prompts(self):
        return self._answers.prompt is not None


def open_in_window(player):
    """Every action that a usable button, menu entry, pencil or notebook gives."""
    items = {item.objectName(): item for item in player.items()}
    names = {name for name, item in items.items() if item.property("usable")}
    names |= {name for name, item in player.menu_items.items() if item.isEnabled()}
    unfinished = (how_to_place(player.session.rules), "to fill", "Click the two counts")
    unfinished += ("Not that: clue", "must fit every row")
    if any(words in player.text("reason") for words in unfinished):  # It is the player's to finish.
        names |= {"check", "hide_code", "answer"} & items.keys()
    if "unpause" in names:
        names.remove("pause")
    if "notebook" in items and player.game.notebook.writable:
        names.add("note")
    if any(name.startswith("remove") for name in items):
        names.add("remove")
    if "proofText" in items:  # A puzzle's review stands beside it.
        names.add("review")
    # Export is for the stored game, which the terminal reaches through its menu.
    names = {{"home": "leave", "edit0": "correct"}.get(name, name) for name in names - {"export"}}
    return {action for action in Action if action.name.lower() in names}


def compare(player, typist):
    player.settle()
    session = player.session
    if session.record.puzzle and session.turn.task is Task.OVER:
        wait_until(lambda: player.text("proofText"))
    # A session tells of a change at its next timer, which on Windows may come after a frame.
    wait_until(
        lambda: open_in_window(player) == {o.action for o in session.offers if not o.blocked}
    )
    offers, usable = session.offers, open_in_window(player)
    words, default = typist.presented(), offers.default
    asked = {default.action} if default and not default.blocked and typist.prompts else set()
    assert set(words) <= {offer.action for offer in offers}
    assert (usable & set(words)) | asked == usable
    if default and default.blocked:
        assert player.text("reason") == refusal_sentence(default.blocked)
    for action, word in words.items():
        # In a pause any line goes on; the others have a second meaning, or wait for their moment.
        if not (action in {*usable, *ENDINGS, Action.REMATCH} or session.paused):
            assert refusal_clause(offers.refusal(action))[1:] in typist.type(word)
    return usable, words


def move(player, typist, action, words, rng):
    """Through either front end. Both must ask first exactly when the offer has a warning."""
    session, in_window = player.session, rng.random() < 0.5
    rules, warning = session.rules, session.offers.get(action).warning
    code = random_code(rules, rng)
    if action in (Action.HIDE_CODE, Action.CHECK, Action.ANSWER):
        text = rules.format(code)
        if action is Action.ANSWER:  # For another code each time, so that marks contradict.
            text = "{}{}".format(*mark(code, session.turn.board.rows[-1].guess))
        if in_window:
            player.press("Escape")
            player.enter(text)
        else:
            typist.type(text)
    elif action is Action.SAY:
        typist.type("say 1234")
    elif action in (Action.CORRECT, Action.REVEAL, Action.NOTE):
        lines = {Action.CORRECT: "fix 1 1 1", Action.NOTE: "cross 1"}
        typist.type(lines.get(action, f"reveal {rules.format(code)}"))
    elif in_window:
        name = action.name.lower()
        (player.click if player.find(name) else player.menu)(name)
        assert bool(player.dialog) == bool(warning)
        if warning:
            assert player.dialog.informativeText() == warning_sentence(warning)
            player.agree()
    else:
        said = typist.type(words.get(action, ""))
        assert ("(yes/no)" in said) == bool(warning)
        if warning:
            assert warning_sentence(warning) in said
            typist.type("yes")


@contextmanager
def awaiting_the_table(session, action):
    """Some of a guest's moves leave no trace at either end while they are on their way."""

    def state():
        return len(session.record.events), session.side_channel.pausing

    before = state() if session.way.over_network and action in TRACELESS else None
    yield
    if before:
        wait_until(lambda: state() != before)


def is_at_rest(session):
    """Not waiting for the computer, a hint, or a message that is on its way."""
    task, boards = session.turn.task, session.match.open_boards
    waits = task is Task.WATCH and not session.way.two_people and not session.paused
    placed = [b for b in boards if b.phase is Phase.CHOOSING and session.visible_code(b)]
    return not (waits or placed or session.coach.thinking or task is Task.WAIT_FOR_MARKS)


def is_in_step(sessions):
    if sessions[0].way is Way.PARTY:
        walls = {(each.wall.party.stage, each.wall.party.rounds_done) for each in sessions}
        return len(walls) == 1
    pauses = {each.side_channel.pausing for each in sessions if each.way is Way.NETWORK}
    return len({len(each.record.events) for each in sessions}) == 1 and len(pauses) <= 1


def walk(players, rng, steps=25):
    """Returns the actions that were open at some point."""
    seen = set()
    with ExitStack() as stack:
        typists = [
            stack.enter_context(closing(Typist(p.session, p.window.preferences))) for p in players
        ]
        for _ in range(steps):
            wait_until(lambda: all(is_at_rest(each.session) for each in players))
            wait_until(lambda: is_in_step([each.session for each in players]))
            turn = rng.randrange(len(players))
            player, typist = players[turn], typists[turn]
            usable, words = compare(player, typist)
            seen |= usable
            if player.session.turn.task is Task.OVER:
                break
            choices = sorted(usable - ELSEWHERE - {Action.REMOVE}, key=lambda action: action.value)
            default = player.session.offers.default
            weights = [
                0.1 if a in ENDINGS else 6 if default and a is default.action else 1
                for a in choices
            ]
            if choices and set(choices) != {Action.RESIGN}:
                [action] = rng.choices(choices, weights)
                with awaiting_the_table(player.session, action):
                    move(player, typist, action, words, rng)
    return seen


@pytest.fixture(autouse=True)
def quick_and_seeded(monkeypatch):
    # The source of `secrets` and `SystemRandom`, and so of the computer's codes.
    monkeypatch.setattr(random, "_urandom", random.Random(0).randbytes)
    monkeypatch.setattr(limits, "PAUSE_COUNT_SECONDS", 0)
    monkeypatch.setattr(router, "PACE", Pace(waits_for_player=True))


def start(player, entry):
    player.menu("home")
    player.window.preferences.terms = Terms() if Setting.PRESET in entry.settings else SMALL
    player.window.preferences.match_level = Level.PERFECT
    player.menu(entry.name)
    if Setting.GAME_NUMBER in entry.settings:
        player.fill(player.dialog.number, "7")
    if player.dialog:
        player.push(player.dialog.go)
    wait_until(lambda: player.game)  # A puzzle is made first.


def meet(open_window, terms):
    host, guest = open_window("Red"), open_window("Blue")
    guest.join(f"127.0.0.1:{host.host(terms)}")
    wait_until(lambda: guest.game and guest.session.match and host.session.match)
    return host, guest


@pytest.mark.parametrize(
    "entry",
    [e for e in ways.CATALOGUE if e.start and not e.way.over_network],
    ids=lambda e: e.name,
)
def test_both_front_ends_present_the_offers_of_a_local_game(open_window, entry):
    player, seen = open_window(), set()
    for seed in range(5):
        start(player, entry)
        seen |= walk([player], random.Random(seed))
    assert {Action.UNPAUSE, Action.GIVE_UP, Action.REVIEW} < seen


@pytest.mark.parametrize("both_at_once", [False, True])
def test_both_front_ends_present_the_offers_of_a_network_match(open_window, both_at_once):
    players = meet(open_window, replace(SMALL, both_at_once=both_at_once))
    seen = walk(players, random.Random(1), steps=60)
    assert {Action.HIDE_CODE, Action.CHECK, Action.RESIGN, Action.PAUSE, Action.SAY} < seen
    assert Action.HINT not in seen


def test_both_front_ends_present_the_offers_of_a_party(open_window):
    players = host, *guests = [open_window(name) for name in ("Red", "Blue", "Green")]
    port = host.host(replace(SMALL, rounds=2), "party")
    for guest in guests:
        guest.join(f"127.0.0.1:{port}")
    wait_until(lambda: host.session.offers.is_open(Action.START))
    host.click("start")
    wait_until(lambda: all(each.game and each.session.match for each in players))
    seen = walk(players, random.Random(1), steps=30)
    assert {Action.HIDE_CODE, Action.CHECK, Action.END_ROUND, Action.REMOVE} < seen
    assert not seen & {Action.HINT, Action.PAUSE, Action.CLAIM}


@pytest.mark.parametrize(("stays", "remedy"), [(0, Action.CLAIM), (1, Action.CHANGE_ADDRESS)])
def test_both_front_ends_present_the_remedy_for_a_broken_link(
    open_window, monkeypatch, stays, remedy
):
    monkeypatch.setattr(limits, "CLAIM_SECONDS", 0.2)
    players = meet(open_window, SMALL)
    players[0].enter("123")
    players[1].wait_for("Try to crack")
    players[1 - stays].close()
    player = players[stays]
    wait_until(lambda: player.find(remedy.name.lower()))
    with closing(Typist(player.session, player.window.preferences)) as typist:
        assert remedy in compare(player, typist)[0]
