"""What may be done with a stored game."""

from mastermind_qt.engine.record import Record
from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.match import Board, Match, Phase, Row
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.origin import Origin


def offers_for(record: Record | None) -> Offers:
    """`None` stands for a damaged game, which can only be deleted."""
    if record and record.private.deleted:
        return Offers(Reason.NO_SUCH_GAME)
    offers = Offers(Reason.NOT_BEGUN if record else Reason.DAMAGED_GAME)
    gives_up = record is not None and is_at_stake(record)
    offers.add(
        Action.DELETE, warning=Reason.DELETING_GIVES_UP if gives_up else Reason.CANNOT_BE_UNDONE
    )
    if record is None:
        return offers
    not_continued = _why_not_continued(record)
    offers.add(Action.CONTINUE, not_continued, is_default=not_continued is None)
    if (match := record.match) is None:
        return offers
    offers.add(Action.EXPORT)
    offers.add(Action.REVIEW, _why_no_review(match), is_default=not_continued is not None)
    can_retry = boards_to_retry(match) and not record.kind.has_clues
    offers.add(Action.RETRY, None if can_retry else Reason.NOTHING_TO_RETRY)
    # The opponent of a network match or of an imported game is not at hand.
    if match.outcome and not match.setup.way.over_network and record.origin is not Origin.IMPORTED:
        offers.add(Action.AGAIN)
    return offers


def is_at_stake(record: Record) -> bool:
    """Whether it is a begun board that counts, and so cannot be walked away from."""
    return record.match is not None and record.kind.is_at_stake(record)


def boards_to_review(match: Match) -> list[Board]:
    """Those whose review would be no help in play."""
    if match.setup.way is Way.PARTY:
        return [board for board in match.boards if board.phase is Phase.DONE and board.rows]
    if match.outcome:
        return [board for board in match.boards if board.phase is Phase.DONE or tries_of(board)]
    return [b for b in match.boards if b.phase is Phase.DONE and match.setup.way.allows_help]


def boards_to_retry(match: Match) -> list[Board]:
    return [board for board in boards_to_review(match) if board.code and board.rows]


def tries_of(board: Board) -> tuple[Row, ...]:
    """The rows, without a last guess that the end of the game left unmarked."""
    return tuple(row for row in board.rows if row.marks or row.guess is None)


def _why_not_continued(record: Record) -> Reason | None:
    if not record.unfinished:
        return Reason.OVER
    return Reason.IMPORTED if record.origin is Origin.IMPORTED else None


def _why_no_review(match: Match) -> Reason | None:
    if boards_to_review(match):
        return None
    waits = match.outcome is None and match.setup.way.is_duel and match.setup.way.two_people
    return Reason.NO_REVIEW_YET if waits else Reason.NOTHING_TO_REVIEW
