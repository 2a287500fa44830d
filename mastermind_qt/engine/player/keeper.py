"""The keeper holds a codemaker's codes, marks guesses with no click needed, and reveals."""

import secrets

from mastermind_qt.engine.record import Record
from mastermind_qt.game import events as ev
from mastermind_qt.game.codemakers import codemaker_of
from mastermind_qt.game.codes import Code, mark
from mastermind_qt.game.commitment import SALT_BYTES, Secret, commit
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.rules import check_code


def salted(code: Code) -> Secret:
    return Secret(code, secrets.token_hex(SALT_BYTES))


def keep(record: Record, board: Board, code: Code) -> None:
    """Save a code before its hash can be sent."""
    check_code(record.playing.setup.rules, code)
    record.private.secrets[board.number] = salted(code)
    record.save()


def owed(record: Record, match: Match, board: Board) -> ev.Event | None:
    """What the codemaker must send now, by its own validated log and nothing else."""
    maker = codemaker_of(match.setup, board.commitment)
    if maker.is_person:
        return None
    return _by_secret(record, match, board) if maker.has_secret else _improvised(record, board)


def _improvised(record: Record, board: Board) -> ev.Event | None:
    improviser = record.kind.improviser(record.playing.setup.rules)
    if improviser is None:
        return ev.Abandoned(board.maker, ev.Ending.LOST_SECRET)
    if board.phase is Phase.MARKING and (guess := board.rows[-1].guess):
        return ev.Marked(board.number, len(board.rows) - 1, *improviser.marks(board.history, guess))
    if board.phase is Phase.REVEALING:
        return ev.Revealed(board.number, improviser.code(board.history), "")
    return None


def _by_secret(record: Record, match: Match, board: Board) -> ev.Event | None:
    secret = record.private.secrets.get(board.number)
    sealed = commit(match.setup.id, board.number, board.maker, secret) if secret else None
    if board.phase is Phase.CHOOSING:
        return ev.Committed(board.number, sealed) if sealed else None
    if secret is None or sealed != board.commitment:
        return ev.Abandoned(board.maker, ev.Ending.LOST_SECRET)
    if board.phase is Phase.MARKING and (guess := board.rows[-1].guess):
        return ev.Marked(board.number, len(board.rows) - 1, *mark(secret.code, guess))
    if board.phase is Phase.REVEALING:
        return ev.Revealed(board.number, secret.code, secret.salt)
    return None
