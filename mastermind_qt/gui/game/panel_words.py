"""What the panel beside the board says at each moment of a game."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.setup import Way, other
from mastermind_qt.gui.game.state import GameState, Scene
from mastermind_qt.gui.widgets.labels import unbroken
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.words import results
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.coach.hints import breaking_sentence
from mastermind_qt.view.words.game import first_maker_sentence, player
from mastermind_qt.view.words.pages.daily import daily_caveat, day_text
from mastermind_qt.view.words.pages.history import place_text
from mastermind_qt.view.words.party import round_of
from mastermind_qt.view.words.puzzles import ending_words
from mastermind_qt.view.words.rules import rules_name, rules_text, terms_text
from mastermind_qt.view.words.together import (
    not_begun_sentence,
    pause_sentence,
    session_instruction,
    session_title,
)
from mastermind_qt.view.words.turns import (
    awaits_ready,
    clock_stopped_text,
    no_code_fits_text,
    redrawn_sentence,
    round_text,
    strict_sentence,
    suspects_sentence,
    try_text,
)
from mastermind_qt.view.words.ways import way_title

translate = QCoreApplication.translate


class Words(NamedTuple):
    headline: str
    text: str = ""
    aside: str = ""
    cheerful: bool = False


def heading(state: GameState) -> tuple[str, str, str]:
    """For the top bar: the game, its rules, and how far it has got."""
    session, match, board = state.session, state.session.match, state.board
    party = session.wall.party if isinstance(session, NetworkSession) else None
    if party:
        join_at = translate("Panel", "Join at {address}").format(address=state.address)
        on_wall = state.address and state.scene is Scene.WALL
        placing = match and board and state.task is Task.CHOOSE and round_text(match, board)
        return session_title(session), placing or round_of(party), join_at if on_wall else ""
    if match is None or board is None:
        return session_title(session), "", ""
    detail, day = rules_name(match.setup.rules), session.record.day
    if session.record.strict and not session.offers.is_open(Action.STRICT):
        detail = f"{detail} · {way_title(ways.STRICT)}"
    progress = [round_text(match, board)] if match.setup.way.is_match else []
    if (
        state.task in (Task.GUESS, Task.WAIT_FOR_MARKS, Task.WATCH, Task.ANSWER)
        and not (state.solving or state.has_finished_first or session.me is None)
        and not (state.task is Task.WATCH and awaits_ready(match, board))
    ):
        progress.append(try_text(match, board).capitalize())
    detail = f"{detail} · {day_text(day)}" if day else detail
    return session_title(session), detail, "" if match.outcome else " · ".join(progress)


def describe(state: GameState, *, white_is_exact: bool) -> Words:
    """Little or nothing for a player who is guessing, whose board says all."""
    session = state.session
    match, board = session.match, state.board
    if isinstance(session, NetworkSession) and state.scene is not Scene.PLAY:
        return _beside_scene(state, session)
    if match is None or board is None or state.scene is Scene.ENDING:
        return Words("")
    if session.paused:
        return Words(clock_stopped_text())
    if session.hidden_for:
        return Words(clock_stopped_text(), translate("Panel", "No try is lost while you wait."))
    if state.revealing:
        text = translate("Panel", "Enter your code to see which rows were marked wrongly.")
        return Words(action_label(Action.REVEAL), text)
    if state.editing is not None:
        return Words(translate("Panel", "Correct row {row}").format(row=state.editing + 1))
    if state.marking:
        return _marking(session)
    if state.broken and not state.solving:
        code, row = state.broken.code, state.broken.refusal.row
        return Words(
            "", breaking_sentence(session.record, code, row, white_is_exact=white_is_exact)
        )
    if state.guessing:
        strictly = strict_sentence() if session.record.strict and not board.rows else ""
        caveat = daily_caveat(session.record) or redrawn_sentence(session.record)
        return Words("", "\n".join(filter(None, [caveat, strictly])))
    if state.solving:
        return Words(*ending_words(session.record), cheerful=bool(board.solved_in))
    if session.contradiction:
        pencil = translate("Panel", "The pencil beside a row corrects it.")
        return Words(no_code_fits_text(), suspects_sentence(session.contradiction), pencil)
    return _between_moves(session, match, board)


def _between_moves(session: Session, match: Match, board: Board) -> Words:
    me = session.turn.seat
    name = player(match.setup, other(me))
    match session.turn.task:
        case Task.CHOOSE if session.way is Way.PARTY:
            text = translate("Panel", "It is covered, in case this screen is in everybody's sight.")
            return Words(_choose_headline(), aside=text)
        case _ if session.way is Way.PARTY:
            return Words("")
        case Task.CHOOSE:
            text = translate("Panel", "{name}, look away!").format(name=name)
            together = session.way is Way.SAME_SCREEN
            return Words(_choose_headline(), text if together else "", _terms(match))
        case Task.WAIT_FOR_CODE:
            headline = translate("Panel", "{name} has still to choose a code")
            return Words(headline.format(name=name), aside=_terms(match))
        case Task.CURTAIN:
            clock = translate("Panel", "The clock starts when you are ready.")
            headline = translate("Panel", "The code is hidden")
            return Words(headline, clock if match.setup.turn_seconds else "")
        case Task.SUMMARY:
            return _summary(match, board, me)
        case Task.OVER:
            return _ending(session, board, me)
    headline = translate("Panel", "{name} is cracking your code").format(name=name)
    if session.way is Way.THINK:
        return Words(headline)
    away = isinstance(session, NetworkSession) and not session.other_present
    if board.breaker == me:
        return Words(results.board_sentence(match, board, me), cheerful=bool(board.solved_in))
    if away:
        return Words("")
    if awaits_ready(match, board):
        return Words(not_begun_sentence(name))
    return Words(headline, aside=translate("Panel", "Marking is automatic."))


def _choose_headline() -> str:
    return translate("Panel", "Choose your code")


def _beside_scene(state: GameState, session: NetworkSession) -> Words:
    match, board, party = session.match, state.board, session.wall.party
    if state.scene is Scene.LOBBY:
        return Words(session_instruction(session)) if session.me is None else _lobby(session)
    if party is None or match is None or board is None:
        return Words(pause_sentence(session) if session.paused else "")
    if match.outcome and match.outcome.ending is not Ending.PARTY_OVER:
        why = results.outcome_sentence(match, session.me, session.record.events[-1])
        return Words(results.outcome_headline(match, session.me), why)
    if state.scene is Scene.PODIUM:
        placing = session.record.placing
        why = results.outcome_sentence(match, session.me, session.record.events[-1])
        rejoin = translate("Panel", "If you play again, each guest chooses Play again too.")
        aside = rejoin if session.place.hosting else why
        return Words(place_text(*placing) if placing else "", aside=aside)
    if board.breaker != session.me or board.phase is Phase.CHOOSING:
        return Words("")
    return Words(results.board_sentence(match, board, session.me), cheerful=bool(board.solved_in))


def _lobby(session: NetworkSession) -> Words:
    terms = session.place.terms
    return Words(
        translate("Panel", "Waiting for a friend to join"),
        translate("Panel", "They choose Network > Join a match, and type this address:"),
        f"{rules_text(terms.rules, in_match=True)}\n{terms_text(terms)}",
    )


def _marking(session: Session) -> Words:
    aside = translate("Panel", "The computer is assuming that one row is wrong.")
    board, headline = session.turn.board, translate("Panel", "Mark its guess")
    if not (board and board.history):
        headline = translate("Panel", "Think of a code, then mark this guess")
    return Words(headline, aside=aside if session.slip_assumed else "")


def _summary(match: Match, board: Board, me: int) -> Words:
    boards = [board]
    if match.setup.terms.both_at_once:
        boards.append(match.boards[board.number ^ 1])
    lines = [results.board_sentence(match, each, me) for each in boards[1:]]
    lines += [results.points_sentence(match, each) for each in boards]
    return Words(
        results.board_sentence(match, board, me),
        "\n".join(lines),
        _what_follows(match, board, me),
        cheerful=bool(board.solved_in) and board.breaker == me,
    )


def _what_follows(match: Match, board: Board, me: int) -> str:
    if match.setup.way is Way.SAME_SCREEN:
        text = translate("Panel", "Next, {maker} hides a code while {breaker} looks away.")
        return text.format(
            maker=player(match.setup, board.breaker), breaker=player(match.setup, board.maker)
        )
    if match.setup.terms.both_at_once or board.breaker == me:
        return translate("Panel", "Next, you hide a code.")
    return translate("Panel", "Next, you crack a code.")


def _ending(session: Session, board: Board, me: int) -> Words:
    record, match = session.record, session.record.playing
    assert match.outcome is not None
    way, winner = match.setup.way, match.outcome.winner
    lines = [results.outcome_sentence(match, me, record.events[-1])]
    if way is Way.THINK:
        lines += map(unbroken, results.slip_sentences(match, board))
    return Words(
        results.outcome_headline(match, me),
        "\n".join(lines),
        cheerful=winner == me and way is not Way.THINK,
    )


def _terms(match: Match) -> str:
    """Both players see the settings before anything is at stake."""
    if match.begun:
        return ""
    return f"{terms_text(match.setup.terms)}\n{first_maker_sentence(match.setup)}"
