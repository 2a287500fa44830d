"""How boards and matches ended, told to the player in one seat."""

from mastermind_qt.game import events as ev
from mastermind_qt.game.codes import Code
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Board, Match
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Setup, Way, other
from mastermind_qt.view.words.game import player
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.refusals import warning_sentence
from mastermind_qt.view.words.rules import code_names, marks_text


def is_you(setup: Setup, seat: int, me: int | None) -> bool:
    """Two people at one screen are both called by name."""
    return seat == me and setup.way is not Way.SAME_SCREEN


def not_cracked_text() -> str:
    return translate("Result", "Not cracked")


def party_over_text() -> str:
    return translate("Result", "The party is over")


def no_winner_text() -> str:
    return translate("Result", "No winner")


def you_text() -> str:
    return translate("Scoreboard", "You")


def board_sentence(match: Match, board: Board, me: int | None) -> str:
    """For a board that is done."""
    setup, tries = match.setup, board.solved_in
    if setup.way is Way.THINK and not (match.outcome and match.outcome.ending is Ending.SOLVED):
        if board.code is None:
            return translate("Result", "The computer ran out of tries.")
        return translate("Result", "You showed your code.")
    if is_you(setup, board.breaker, me):
        if tries:
            return translate("Result", "You cracked it in %n try(ies).", None, tries)
        if board.gave_up_ms is not None:
            return _you_gave_up()
        if len(board.rows) != setup.tries and setup.way is Way.PARTY:
            stopped = translate("Result", "The round ended before you cracked it.")
            return (
                stopped if board.rows else translate("Result", "You made no guess in this round.")
            )
        return translate("Result", "You ran out of tries.")
    if tries:
        text = translate("Result", "{name} cracked it in %n try(ies).", None, tries)
    elif board.gave_up_ms is not None:
        text = translate("Result", "{name} gave up.")
    else:
        text = translate("Result", "{name} ran out of tries.")
    return text.format(name=player(setup, board.breaker))


def code_was(match: Match, board: Board) -> str:
    """In English, scripts count on how this begins."""
    return code_sentence(match.setup.rules, board.code or ())


def code_sentence(rules: Rules, code: Code) -> str:
    return _code_was(rules.format(code))


def named_code_sentence(rules: Rules, code: Code) -> str:
    """For a voice, which would read the digits as one number."""
    return _code_was(code_names(rules, code))


def _code_was(code: str) -> str:
    return translate("Result", "The code was {code}").format(code=code)


def points_sentence(match: Match, board: Board) -> str:
    """What a board that is done added to each score."""
    changes = (
        f"{player(match.setup, seat)} {points:+}"
        for seat in (board.breaker, board.maker)
        if (points := match.points(board, seat))
    )
    return translate("Result", "Points: {changes}").format(changes=", ".join(changes))


def slip_sentences(match: Match, board: Board) -> list[str]:
    """In "Think of a code", each row that was marked wrongly, with its right marks."""
    text = translate("Result", "Row {row} should have been {marks}.")
    return [
        text.format(row=index + 1, marks=marks_text(match.setup.rules, marks))
        for index, marks in (board.wrong_rows(board.code) if board.code else {}).items()
    ]


def outcome_headline(match: Match, me: int | None) -> str:
    assert match.outcome is not None
    winner = match.outcome.winner
    if not match.setup.way.is_match:
        if match.outcome.ending is Ending.SOLVED:
            return translate("Result", "Cracked!")
        return not_cracked_text()
    if match.setup.way is Way.PARTY:
        if match.outcome.ending is Ending.PARTY_OVER:
            return party_over_text()
        return translate("Result", "You are out of the party")
    if match.outcome.ending is Ending.DRAW:
        return translate("Result", "A draw")
    if winner is None:
        return no_winner_text()
    if is_you(match.setup, winner, me):
        return translate("Result", "You win!")
    return translate("Result", "{name} wins").format(name=player(match.setup, winner))


def outcome_sentence(match: Match, me: int | None, last_event: ev.Event) -> str:
    """Why the game ended as it did."""
    assert match.outcome is not None
    ending, winner = match.outcome.ending, match.outcome.winner
    if ending in (Ending.SOLVED, Ending.UNSOLVED):
        return board_sentence(match, match.boards[0], me)
    at_fault = last_event.seat if isinstance(last_event, ev.FinalEvent) else other(winner or 0)
    if ending is Ending.RESIGNED and is_you(match.setup, at_fault, me):
        if match.setup.way.is_match:
            return translate("Result", "You resigned.")
        return _you_gave_up()
    return {
        Ending.POINTS: translate("Result", "Fewest points wins."),
        Ending.TIME: translate("Result", "The points are equal, so less thinking time wins."),
        Ending.DRAW: translate("Result", "The points are equal."),
        Ending.PARTY_OVER: translate("Result", "Fewest points wins, then least thinking time."),
        Ending.REMOVED: warning_sentence(Reason.REMOVED),
        Ending.RESIGNED: translate("Result", "{name} resigned."),
        Ending.OTHER_CODE: translate(
            "Result", "{name} forfeits: the code revealed is not the one that was hidden."
        ),
        Ending.ILLEGAL_CODE: translate(
            "Result", "{name} forfeits: the code that was hidden breaks the rules."
        ),
        Ending.WRONG_MARKS: translate(
            "Result", "{name} forfeits: the code revealed shows that a row was marked wrongly."
        ),
        Ending.ABSENT: translate(
            "Result", "{name} forfeits, after being away or idle for too long."
        ),
        Ending.ILLEGAL_MOVE: translate(
            "Result", "{name} forfeits: their program moved out of turn or against the rules."
        ),
        Ending.NONSENSE: translate(
            "Result", "{name} forfeits: their program sent something that could not be read."
        ),
        Ending.LEFT: translate("Result", "{name} left before the first code was placed."),
        Ending.LOST_SECRET: translate(
            "Result", "The match is abandoned: the hidden code could not be found again."
        ),
        Ending.REWOUND_LOG: translate(
            "Result", "The match is abandoned: the two records of it no longer agree."
        ),
        Ending.BAD_TABLE: translate(
            "Result",
            "The match is abandoned: "
            "the host sent a move that was out of turn, against the rules or unreadable.",
        ),
    }[ending].format(name=player(match.setup, at_fault))


def _you_gave_up() -> str:
    return translate("Result", "You gave up.")
