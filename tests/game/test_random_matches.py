"""Random matches, of right moves mixed with wrong ones."""

from copy import deepcopy
from dataclasses import fields, replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt import mark
from mastermind_qt.game import events as ev
from mastermind_qt.game import machine
from mastermind_qt.game.commitment import Secret, commit
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Phase
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.rules import check_code, check_marks, code_at, count_codes
from mastermind_qt.game.setup import SEATS, TieBreak, Way
from mastermind_qt.protocol import codec
from tests.game.matches import SALT, Game
from tests.game.strategies import any_rules


@st.composite
def setups(draw, way):
    game = Game(
        way,
        draw(any_rules(tries=4)),
        draw(st.integers(1, 2)),
        turn_seconds=draw(st.sampled_from([None, 60])),
        tie_break=draw(st.sampled_from(TieBreak)) if way.two_people else TieBreak.DRAW,
        both_at_once=way is Way.NETWORK and draw(st.booleans()),
    )
    setup = game.match.setup
    return replace(setup, first_maker=draw(st.sampled_from(SEATS))) if way.is_duel else setup


def any_code(rules, rng):
    return code_at(rules, rng.randrange(count_codes(rules)))


def likely_event(match, secrets, rng):
    """What an honest player or table might do at one of the open boards."""
    setup, board = match.setup, rng.choice(match.open_boards)
    secret, here = secrets[board.number], (board.number, len(board.rows))
    if board.phase is Phase.CHOOSING:
        sealed = commit(setup.id, board.number, board.maker, Secret(secret, SALT))
        return ev.Committed(board.number, sealed)
    if board.phase is Phase.WAITING:
        return ev.Ready(*here)
    if board.phase is Phase.MARKING:
        return ev.Marked(board.number, here[1] - 1, *mark(secret, board.rows[-1].guess))
    if board.phase is Phase.REVEALING:
        return ev.Revealed(board.number, secret, SALT)
    ms = rng.randrange(3)
    miss = ev.Guessed(*here, any_code(setup.rules, rng), ms)
    moves = miss, ev.Guessed(*here, secret, ms), ev.TimedOut(*here, ms), ev.GaveUp(*here, ms)
    return rng.choices(moves, (6, 2, 2, 1))[0]


def wild_event(match, likely, log, rng):
    """An old event, a likely one with one field wrong, or one of any kind at all."""
    rules = match.setup.rules
    code = rng.choice([any_code(rules, rng), (), (0,) * rules.holes, (-1, 99, 0, 1)])
    values = {"code": code, "hash": "f" * rng.choice([3, 64]), "salt": SALT[:: rng.choice([1, -1])]}
    values["reason"] = rng.choice(list(Ending))
    if (draw := rng.random()) < 0.3 and log:
        return rng.choice(log)
    if draw < 0.6:
        name = rng.choice(fields(likely)).name
        return replace(likely, **{name: values.get(name, rng.randint(-1, 4))})
    kind = rng.choice((ev.Event if draw > 0.95 else ev.BoardEvent).__args__)
    values["board"] = likely.board
    return kind(*(values.get(field.name, rng.randint(-1, 3)) for field in fields(kind)))


def check_state(match):
    setup, thinking = match.setup, match.setup.way is Way.THINK
    assert bool(match.open_boards) != bool(match.outcome)
    assert len(match.boards) <= setup.board_count
    still_open = [board for board in match.boards if board.phase is not Phase.DONE]
    assert len(still_open) <= (2 if setup.terms.both_at_once else 1)
    for number, board in enumerate(match.boards):
        maker = 1 if setup.way is Way.PARTY else (setup.first_maker + number) % 2
        assert (board.number, board.maker) == (number, maker)
        assert len(board.rows) <= (setup.tries or len(board.rows))
        pending = [i for i, row in enumerate(board.rows) if row.guess and row.marks is None]
        assert pending == ([len(board.rows) - 1] if board.phase is Phase.MARKING else [])
        for row in board.rows:
            assert row.ms >= 0
            assert row.guess or (setup.turn_seconds and row.marks is None)
        for guess, marks in board.history:
            check_code(setup.rules, guess)
            check_marks(setup.rules, marks)
        assert board.code is None or board.phase is Phase.DONE
        if not thinking:
            assert (board.commitment is None) == (board.phase is Phase.CHOOSING)
            ended = board.solved_in or board.gave_up_ms is not None
            ended = ended or (len(board.rows) == setup.tries and not pending)
            closed = board.phase in (Phase.REVEALING, Phase.DONE)
            assert bool(ended) == closed or (closed and setup.way is Way.PARTY)
            assert board.solved_in in (None, len(board.rows))


def check_score(match, secrets):
    """Worked out again from the codes that were really hidden."""
    score = [0, 0]
    for board in match.boards:
        if board.phase is Phase.DONE and match.setup.way.is_match:
            guesses = [row.guess for row in board.rows]
            assert board.code == secrets[board.number]
            if board.code in guesses:
                score[board.breaker] += len(guesses)
            else:
                score[board.breaker] += (match.setup.rules.tries or 12) + 8
                score[board.maker] -= 5 * match.setup.way.is_duel
    assert [match.score(seat) for seat in SEATS] == score
    if match.outcome.ending in (Ending.POINTS, Ending.TIME, Ending.DRAW):
        assert [board.phase for board in match.boards] == [Phase.DONE] * match.setup.board_count
        assert (match.outcome.ending is Ending.POINTS) == (score[0] != score[1])
        assert score[match.outcome.winner or 0] == min(score)


@pytest.mark.parametrize("way", Way)
@settings(max_examples=80)
@given(data=st.data(), seed=st.integers(0, 2**32), wildness=st.sampled_from([0, 0.2, 0.6]))
def test_no_run_of_events_reaches_an_illegal_state(way, data, seed, wildness):
    setup, rng = data.draw(setups(way)), Random(seed)
    secrets = [any_code(setup.rules, rng) for _ in range(setup.board_count)]
    match, log = machine.start(setup), []
    untouched = deepcopy(match)
    while not match.outcome:
        event = likely_event(match, secrets, rng)
        if rng.random() < wildness:
            event = wild_event(match, event, log, rng)
        try:
            match = machine.apply(match, event)
        except Illegal:
            assert match == untouched
            continue
        untouched = machine.apply(untouched, codec.event_from_json(codec.event_to_json(event)))
        log.append(event)
        check_state(match)

    check_score(match, secrets)
    failed_audits = ev.Ending.OTHER_CODE, ev.Ending.ILLEGAL_CODE, ev.Ending.WRONG_MARKS
    assert wildness or match.outcome.ending not in failed_audits
    assert machine.replay(setup, log) == match
    for event in log:
        with pytest.raises(Illegal):
            machine.apply(match, event)
