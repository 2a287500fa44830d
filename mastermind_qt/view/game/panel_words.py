"""What the top bar and the panel beside the board say at each moment of a game."""

from typing import NamedTuple

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.setup import Way, other
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.values.board import DraftView
from mastermind_qt.view.values.game import Scene
from mastermind_qt.view.words import results
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.admission import rooms_sentence
from mastermind_qt.view.words.game import first_maker_sentence, player, unbroken
from mastermind_qt.view.words.kinds import day_text, say
from mastermind_qt.view.words.network import link_word
from mastermind_qt.view.words.pages.history import place_text
from mastermind_qt.view.words.party import round_of
from mastermind_qt.view.words.puzzles import ending_words
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.rules import rules_name, rules_text, terms_text
from mastermind_qt.view.words.together import (
    not_begun_sentence,
    pause_sentence,
    session_instruction,
)
from mastermind_qt.view.words.turns import (
    awaits_ready,
    clock_stopped_text,
    no_code_fits_text,
    round_text,
    strict_sentence,
    suspects_sentence,
    try_text,
)
from mastermind_qt.view.words.ways import way_title


class Words(NamedTuple):
    headline: str
    text: str = ""
    aside: str = ""
    cheerful: bool = False


def heading(m: Moment) -> tuple[str, str]:
    """For the top bar, after the game's title: its rules, and how far it has got."""
    match, board = m.match, m.board
    if party := m.party:
        join_at = translate("Panel", "Join at {address}").format(address=m.address)
        on_wall = m.address and m.scene is Scene.WALL
        placing = match and board and m.task is Task.CHOOSE and round_text(match, board)
        return placing or round_of(party), join_at if on_wall else ""
    if match is None or board is None:
        return "", ""
    detail, day = rules_name(match.setup.rules), m.kind.day
    if m.kind.strict and not m.offers.is_open(Action.STRICT):
        detail = f"{detail} · {way_title(ways.STRICT)}"
    progress = [round_text(match, board)] if match.setup.way.is_match else []
    if (
        m.task in (Task.GUESS, Task.WAIT_FOR_MARKS, Task.WATCH, Task.ANSWER)
        and not (m.clues or m.finished_first or m.me is None)
        and not (m.task is Task.WATCH and awaits_ready(match, board))
    ):
        progress.append(try_text(match, board).capitalize())
    detail = f"{detail} · {day_text(day)}" if day else detail
    return detail, "" if match.outcome else " · ".join(progress)


def describe(m: Moment, draft: DraftView) -> Words:
    """Little or nothing for a player who is guessing, whose board says all."""
    session, match, board = m.session, m.match, m.board
    if m.network and m.scene is not Scene.PLAY:
        return _beside_scene(m, m.network)
    if match is None or board is None or m.scene is Scene.ENDING:
        return Words("")
    if session.paused:
        return Words(clock_stopped_text())
    if session.hidden_for:
        return Words(clock_stopped_text(), translate("Panel", "No try is lost while you wait."))
    if m.screen.revealing:
        text = translate("Panel", "Enter your code to see which rows were marked wrongly.")
        return Words(action_label(Action.REVEAL), text)
    if m.screen.editing is not None:
        return Words(translate("Panel", "Correct row {row}").format(row=m.screen.editing + 1))
    if m.marking:
        return _marking(m)
    if draft.broken and not m.clues:
        return Words("", draft.broken)
    if m.guessing:
        strictly = strict_sentence() if m.kind.strict and not board.rows else ""
        return Words("", "\n".join(filter(None, [say(m.words.note), strictly])))
    if m.clues:
        return Words(*ending_words(m.record), cheerful=bool(board.solved_in))
    if session.contradiction:
        pencil = translate("Panel", "The pencil beside a row corrects it.")
        return Words(no_code_fits_text(), suspects_sentence(session.contradiction), pencil)
    return _between_moves(m, match, board)


def _between_moves(m: Moment, match: Match, board: Board) -> Words:
    me = m.turn.seat
    name = player(match.setup, other(me))
    match m.turn.task:
        case Task.CHOOSE if m.way is Way.PARTY:
            text = translate("Panel", "It is covered, in case this screen is in everybody's sight.")
            return Words(_choose_headline(), aside=text)
        case _ if m.way is Way.PARTY:
            return Words("")
        case Task.CHOOSE:
            text = translate("Panel", "{name}, look away!").format(name=name)
            together = m.way is Way.SAME_SCREEN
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
            return _ending(m, board, me)
    headline = translate("Panel", "{name} is cracking your code").format(name=name)
    if m.way is Way.THINK:
        return Words(headline)
    away = m.network and not m.network.other_present
    if board.breaker == me:
        return Words(results.board_sentence(match, board, me), cheerful=bool(board.solved_in))
    if away:
        return Words("")
    if awaits_ready(match, board):
        return Words(not_begun_sentence(name))
    return Words(headline, aside=translate("Panel", "Marking is automatic."))


def _choose_headline() -> str:
    return translate("Panel", "Choose your code")


def _beside_scene(m: Moment, session: NetworkSession) -> Words:
    match, board, party = m.match, m.board, m.party
    if m.scene is Scene.LOBBY:
        return _lobby(m, session)
    if party is None or match is None or board is None:
        return Words(pause_sentence(session) if session.paused else "")
    if match.outcome and match.outcome.ending is not Ending.PARTY_OVER:
        why = results.outcome_sentence(match, m.me, m.record.events[-1])
        return Words(results.outcome_headline(match, m.me), why)
    if m.scene is Scene.PODIUM:
        placing = m.record.placing
        why = results.outcome_sentence(match, m.me, m.record.events[-1])
        rejoin = translate("Panel", "If you play again, each guest chooses Play again too.")
        aside = rejoin if session.place.hosting else why
        return Words(place_text(*placing) if placing else "", aside=aside)
    if board.breaker != m.me or board.phase is Phase.CHOOSING:
        return Words("")
    return Words(results.board_sentence(match, board, m.me), cheerful=bool(board.solved_in))


def _lobby(m: Moment, session: NetworkSession) -> Words:
    terms = f"{rules_text(m.rules, in_match=True)}\n{terms_text(session.terms)}"
    if session.link is Link.KNOCKING:
        text = translate("Panel", "They see your name, and decide who comes in.")
        return Words(session_instruction(session), text, terms)
    if session.link is not Link.WAITING:
        return Words(link_word(session))
    if m.me is None:
        return Words(session_instruction(session))
    rooms = rooms_sentence(session.place.address) if session.at_server else ""
    return Words(translate("Panel", "Waiting for a friend to join"), rooms, terms)


def _marking(m: Moment) -> Words:
    aside = translate("Panel", "The computer is assuming that one row is wrong.")
    board, headline = m.turn.board, translate("Panel", "Mark its guess")
    if not (board and board.history):
        headline = translate("Panel", "Think of a code, then mark this guess")
    return Words(headline, aside=aside if m.session.slip_assumed else "")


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


def _ending(m: Moment, board: Board, me: int) -> Words:
    record, match = m.record, m.record.playing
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
