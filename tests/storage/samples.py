"""Games written straight into a journal, as logs that replay and pass their audits."""

import random

from mastermind_qt.engine.opening import draw_setup
from mastermind_qt.engine.player.keeper import salted
from mastermind_qt.engine.record import Record
from mastermind_qt.game import events as ev
from mastermind_qt.game.codes import mark
from mastermind_qt.game.commitment import commit
from mastermind_qt.game.rules import PRESETS, code_at, count_codes
from mastermind_qt.game.setup import Maker, Terms, Way
from mastermind_qt.game.sharing.numbers import daily_code
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.solo.daily import Daily

MASTERMIND = PRESETS["mastermind"]
CODE = "6183"
GUESSES = ("1234", "2156", "7163", "6147", CODE)
GIVE_UP, TIME_OUT = "give up", "time out"


def solved_in(tries):
    return (*["1234"] * (tries - 1), CODE)


def crack(journal, moves=GUESSES, code=CODE, rules=MASTERMIND, day=None, **fields):
    if day:
        fields["kind"] = Daily(day)
    setup = draw_setup(Way.CRACK, Terms(rules, 1, None, Maker.OPPONENT), ("Red", "Computer"))
    return _store(Record(journal, **fields), setup, [(code, moves)])


def daily(journal, day, **fields):
    """The day's real code, cracked in two tries."""
    code = MASTERMIND.format(daily_code(MASTERMIND, day))
    return crack(journal, (code[::-1], code), code, origin=Origin.DAILY, day=day, **fields)


def match(journal, *boards, way=Way.NETWORK, rules=MASTERMIND, opponent="Blue", **options):
    """Each board is its moves, or its code and its moves. Seat 0 guesses first."""
    terms = Terms(rules, options.pop("rounds", 1), 60, Maker.OPPONENT)
    setup = draw_setup(way, terms, ("Red", opponent), options.pop("level", None))
    boards = [each if isinstance(each[-1], tuple) else (CODE, each) for each in boards]
    return _store(Record(journal), setup, boards, **options)


def think(journal, rows, rules=MASTERMIND, shown=None):
    """Each row is a guess and its two counts."""
    setup = draw_setup(Way.THINK, Terms(rules, 1, None, Maker.ME), ("Red", "Computer"))
    events = []
    for row, (guess, *marks) in enumerate(rows):
        events += ev.Guessed(0, row, rules.parse(guess)), ev.Marked(0, row, *marks)
    last = ev.Revealed(0, rules.parse(shown), "") if shown else None
    return _store(Record(journal), setup, [], last=last, events=events)


def random_board(rules, rng: random.Random, tries):
    """A code, and guesses that end with it."""
    places = rng.sample(range(count_codes(rules)), tries)
    moves = tuple(rules.format(code_at(rules, place)) for place in places)
    return moves[-1], moves


def _store(record, setup, boards, seat=0, last=None, events=()):
    events = list(events)
    for number, (code, moves) in enumerate(boards):
        secret = record.private.secrets[number] = salted(setup.rules.parse(code))
        events += _board(setup, number, secret, moves)
    record.begin(setup, seat, [*events, last] if last else events)
    record.release()
    return record


def _board(setup, number, secret, moves):
    yield ev.Committed(number, commit(setup.id, number, (setup.first_maker + number) % 2, secret))
    over = False
    for row, move in enumerate(moves):
        if row == 0 or moves[row - 1] == TIME_OUT:
            yield ev.Ready(number, row)
        if move in (GIVE_UP, TIME_OUT):
            yield (ev.GaveUp if move == GIVE_UP else ev.TimedOut)(number, row, 60_000)
            over = move == GIVE_UP
        else:
            guess = setup.rules.parse(move)
            yield ev.Guessed(number, row, guess, 4000)
            yield ev.Marked(number, row, *mark(secret.code, guess))
            over = guess == secret.code
    if over or len(moves) == setup.tries:
        yield ev.Revealed(number, secret.code, secret.salt)
