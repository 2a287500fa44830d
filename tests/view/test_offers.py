"""Seeded games of every way, played through views alone."""

import copy
import json
import random
from dataclasses import replace

import msgspec
import pytest

from mastermind_qt import Rules, mark
from mastermind_qt.game.actions import Action
from mastermind_qt.game.level import Level
from mastermind_qt.game.refusal import Breaks
from mastermind_qt.game.rules import random_code
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.gui.shell import menus
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.entry import Choices, Setting
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.commands import Answer, Correct, Guess, HideCode, Note, Reveal, Say
from mastermind_qt.runtime.sessions.session import Pace
from mastermind_qt.terminal.game.commands import action_of, read_command
from mastermind_qt.terminal.game.help import listed_words
from mastermind_qt.view.game.build import view as view_of
from mastermind_qt.view.screen import ScreenState
from mastermind_qt.view.values.buttons import Button
from mastermind_qt.view.words.reader import Reader

# So few codes and tries that boards are won, lost and contradicted within a short walk.
SMALL = Terms(Rules(holes=3, symbols=4, tries=4), rounds=1, turn_seconds=None, maker=Maker.ME)
ENDINGS = {Action.GIVE_UP, Action.RESIGN, Action.END_ROUND, Action.END_PARTY}
NOT_WALKED = {Action.LEAVE, Action.REVIEW, Action.REMOVE, Action.COPY_RESULT}


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    # The source of `secrets` and `SystemRandom`, and so of the computer's codes.
    monkeypatch.setattr(random, "_urandom", random.Random(0).randbytes)
    monkeypatch.setattr(limits, "PAUSE_COUNT_SECONDS", 0)


def buttons_in(value):
    if isinstance(value, Button):
        yield value
    elif isinstance(value, msgspec.Struct | tuple):
        for part in value if isinstance(value, tuple) else msgspec.structs.astuple(value):
            yield from buttons_in(part)


def in_the_window(view):
    """The actions that have a button, an entry in a menu, or a part of the screen."""
    parts = {
        Action.CHECK: view.board and view.board.guessing,
        Action.CORRECT: view.board and view.board.editable,
        Action.NOTE: view.notebook and view.notebook.writable,
        Action.REMOVE: view.wall and view.wall.remove_label,
        Action.REVIEW: view.puzzle,  # Its proof stands beside it.
        Action.LEAVE: True,
    }
    pressed = {each.meaning for each in buttons_in(view) if isinstance(each.meaning, Action)}
    return {*pressed, *filter(parts.get, parts), *menus.IN_GAME, *menus.TOGETHER}


def in_the_terminal(view):
    """The action of the prompt, and those of the words that `help` lists."""
    commands = (read_command(words.split(",")[0])[0] for words, _ in listed_words(view))
    return {view.action, *(action_of(command, view) for command in commands)}


def check(session, view):
    """Returns the actions that are open."""
    usable = set(filter(view.is_open, Action))
    assert usable <= in_the_window(view)
    assert usable <= in_the_terminal(view)
    assert view.instruction
    for offer in view.offers.values():
        assert bool(offer.question) == bool(offer.warning)
    record = session.record
    before = copy.deepcopy((record.private, record.kind, record.helped, record.events))
    for language in ("en", "fr", "ru"):
        worded = view_of(session, ScreenState(), Reader(language))
        assert json.loads(msgspec.json.encode(worded))["instruction"] == worded.instruction
    assert (record.private, record.kind, record.helped, record.events) == before
    return usable


def command_for(action, view, rng):
    code = random_code(view.rules, rng)
    match action:
        case Action.HIDE_CODE | Action.CHECK | Action.REVEAL:
            return next(kind for kind in (HideCode, Guess, Reveal) if kind.action is action)(code)
        case Action.ANSWER:  # For another code each time, so that marks contradict.
            return Answer(mark(code, view.board.played[-1].guess))
        case Action.CORRECT:
            return Correct(0, mark(code, view.board.played[0].guess))
        case Action.NOTE:
            return Note(view.notebook.notes.cycle(code[0], None))
        case Action.SAY:
            return Say("1234")
    return action


def walk(programs, seats, rng, steps=25):
    """`seats` has each player's session and presenter. Returns every action that was open."""
    seen, said = set(), False

    def can_move():
        views = [presenter.view for _, presenter in seats]
        return any(each.over or (each.action and each.is_open(each.action)) for each in views)

    for _ in range(steps):
        programs.wait(can_move)
        session, presenter = rng.choice(seats)
        view = presenter.view
        seen |= (usable := check(session, view))
        if view.over:
            break
        # One line of chat is enough, and more would meet the limit on its rate.
        choices = sorted(usable - NOT_WALKED - ({Action.SAY} if said else set()))
        if set(choices) - ENDINGS:
            weights = [0.1 if a in ENDINGS else 6 if a is view.action else 1 for a in choices]
            [action] = rng.choices(choices, weights)
            said |= action is Action.SAY
            try:
                assert presenter.send(command_for(action, view, rng))
            except Breaks:
                assert presenter.view.draft.broken
    return seen


@pytest.mark.parametrize(
    "entry",
    [each for each in ways.CATALOGUE if each.start and not each.way.over_network],
    ids=lambda each: each.name,
)
def test_both_front_ends_have_a_way_to_every_offer_of_a_local_game(programs, present, entry):
    seen, terms = set(), Terms() if Setting.PRESET in entry.settings else SMALL
    for seed in range(5):
        games = programs.games(f"Red {seed}", Pace(waits_for_player=True))
        number = 7 if Setting.GAME_NUMBER in entry.settings else None
        plan = ways.plan_for(entry, Choices("Red", terms, Level.PERFECT, "Blue", number))
        session = programs.start(games.begin(plan))
        seen |= walk(programs, [(session, present(session))], random.Random(seed))
    assert {Action.UNPAUSE, Action.GIVE_UP, Action.REVIEW} < seen


@pytest.mark.parametrize("both_at_once", [False, True])
def test_and_to_every_offer_of_a_network_match(programs, present, both_at_once):
    pair = programs.pair(replace(SMALL, both_at_once=both_at_once))
    seen = walk(programs, [(each, present(each)) for each in pair], random.Random(1), steps=60)
    assert {Action.HIDE_CODE, Action.CHECK, Action.RESIGN, Action.PAUSE, Action.SAY} < seen
    assert Action.HINT not in seen


def test_and_to_every_offer_of_a_party(programs, present):
    terms = replace(SMALL, rounds=2)
    host = programs.start(programs.games().party(terms, "Red", 0, "127.0.0.1"))
    guests = [programs.join(host.place.address.port, name) for name in ("Blue", "Green")]
    programs.wait(lambda: len(host.guests) == 2)
    seats = [(each, present(each)) for each in (host, *guests)]
    assert Action.START in check(host, seats[0][1].view)
    assert seats[0][1].view.offers[Action.LEAVE].question == "Leave the party?"
    seats[0][1].send(Action.START)
    programs.place(host, "123")
    seen = walk(programs, seats, random.Random(1), steps=30)
    assert {Action.CHECK, Action.END_ROUND, Action.REMOVE} < seen
    assert not seen & {Action.HINT, Action.PAUSE, Action.CLAIM}


@pytest.mark.parametrize(("stays", "remedy"), [(0, Action.CLAIM), (1, Action.CHANGE_ADDRESS)])
def test_and_to_the_remedy_for_a_broken_link(programs, present, monkeypatch, stays, remedy):
    monkeypatch.setattr(limits, "CLAIM_SECONDS", 0.2)
    pair = programs.pair(SMALL)
    programs.place(pair[0], "123")
    programs.wait(lambda: pair[1].offers.is_open(Action.CHECK))
    programs.close(pair[1 - stays])
    presenter = present(pair[stays])
    programs.wait(lambda: presenter.view.is_open(remedy))
    assert remedy in check(pair[stays], presenter.view)
    assert remedy in [each.meaning for each in presenter.view.link.buttons]
