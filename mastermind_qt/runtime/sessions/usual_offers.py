"""What every kind of session offers. Each then adds its own, and withdraws some."""

from mastermind_qt.engine.player.turn import CRACKING, Task
from mastermind_qt.engine.record import Record
from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.origin import is_scored
from mastermind_qt.runtime.stored import boards_to_review

_MOVES = {
    Task.CHOOSE: Action.HIDE_CODE,
    Task.GUESS: Action.CHECK,
    Task.WAIT_FOR_MARKS: Action.CHECK,
    Task.CURTAIN: Action.READY,
    Task.SUMMARY: Action.NEXT_BOARD,
}
HOSTS_OWN = (Action.START, Action.END_ROUND, Action.END_PARTY)
_NOT_OFFERED = {Task.WAIT_FOR_PLAYER: Reason.NOT_BEGUN, Task.OVER: Reason.OVER}


def usual_offers(
    record: Record, task: Task, hidden: Reason | None, *, can_undo: bool, can_write: bool
) -> Offers:
    """`hidden` says why the board is. The last two are about the notebook."""
    offers = Offers(_NOT_OFFERED.get(task, Reason.OUT_OF_TURN))
    offers.add(Action.LEAVE)
    offers.withhold(Reason.STRICT_TOO_LATE, Action.STRICT)
    offers.withhold(Reason.NOT_RECONNECTING, Action.RECONNECT, Action.CHANGE_ADDRESS)
    offers.withhold(Reason.NOBODY_TO_TALK_TO, Action.SAY)
    offers.withhold(Reason.NO_PAUSE_ASKED, Action.DECLINE_PAUSE)
    offers.withhold(Reason.FOR_PARTY_HOST, *HOSTS_OWN)
    offers.withhold(Reason.FOR_HOST, Action.ADMIT, Action.REFUSE, Action.INVITE, Action.REMOVE)
    offers.withhold(Reason.NO_REMATCH_ASKED, Action.DECLINE_REMATCH)
    if task is Task.OVER:
        _after_game(offers, record)
    elif task is not Task.WAIT_FOR_PLAYER:
        _in_game(offers, record, task, hidden)
        if record.playing.setup.way is not Way.THINK:
            blocked = hidden if task in CRACKING else Reason.NOT_CRACKING
            offers.add(Action.NOTE, blocked)
            offers.add(Action.UNDO_NOTE, blocked or (None if can_undo else Reason.NOTHING_TO_UNDO))
            _help(offers, record, blocked if task is Task.GUESS else Reason.NOT_GUESSING, can_write)
    return offers


def _in_game(offers: Offers, record: Record, task: Task, hidden: Reason | None) -> None:
    way = record.playing.setup.way
    if move := _MOVES.get(task):
        waiting = Reason.AWAITING_MARKS if task is Task.WAIT_FOR_MARKS else None
        offers.add(move, hidden or waiting, is_default=not hidden)
    offers.withhold(Reason.GAME_NOT_OVER, Action.AGAIN, Action.REVIEW, Action.COPY_RESULT)
    if task is Task.SUMMARY:
        _review(offers, record)
    offers.withhold(Reason.NOT_MARKING, Action.CORRECT, Action.REVEAL, Action.PLAY_ON)
    offers.withhold(Reason.NOT_GUESSING if way.allows_help else Reason.NO_HELP, Action.HINT)
    offers.withhold(Reason.NOT_CRACKING, Action.NOTE, Action.UNDO_NOTE)
    offers.withhold(Reason.NOTHING_TO_WRITE, Action.WRITE_DOWN)
    offers.withhold(Reason.NO_REMATCH, Action.REMATCH)
    offers.withhold(Reason.GAME_NOT_OVER, Action.OTHER_TERMS)
    offers.withhold(Reason.NOT_A_MATCH, Action.RESIGN)
    offers.withhold(Reason.NO_PAUSE, Action.PAUSE)
    offers.withhold(Reason.NO_CLAIM, Action.CLAIM)
    if way.is_match:
        no_board = None if task in CRACKING else Reason.NO_BOARD_TO_GIVE_UP
        cost = Reason.COUNTS_AS_UNSOLVED if way.is_duel else Reason.UNSOLVED_IN_PARTY
        offers.add(Action.GIVE_UP, no_board, warning=cost)
        cost = Reason.LOSES_THE_MATCH if way.is_duel else Reason.LEAVES_THE_PARTY
        offers.add(Action.RESIGN, warning=cost)
    else:
        offers.add(Action.GIVE_UP, warning=None if way is Way.THINK else Reason.COUNTS_AS_UNSOLVED)
    if way.is_duel:
        offers.add(Action.REMATCH, Reason.MATCH_NOT_OVER)


def _help(offers: Offers, record: Record, blocked: Reason | None, can_write: bool) -> None:
    if record.playing.setup.way.allows_help:
        scored = is_scored(record.origin, helped=record.helped)
        offers.add(Action.HINT, blocked, warning=Reason.HELP_COSTS if scored else None)
        if can_write:
            offers.add(Action.WRITE_DOWN, blocked)


def _after_game(offers: Offers, record: Record) -> None:
    way = record.playing.setup.way
    offers.withhold(Reason.NO_REMATCH, Action.OTHER_TERMS)
    if way.is_duel:
        offers.add(Action.REMATCH, is_default=True)
        offers.add(Action.OTHER_TERMS)
    elif way is not Way.PARTY:
        offers.add(Action.AGAIN, is_default=True)
    _review(offers, record)
    if way is Way.CRACK:
        offers.add(Action.COPY_RESULT)


def _review(offers: Offers, record: Record) -> None:
    if any(board.history for board in boards_to_review(record.playing)):
        offers.add(Action.REVIEW)
    else:
        offers.withhold(Reason.NOTHING_TO_REVIEW, Action.REVIEW)
