"""The panels after a board, and after a game."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.setup import Way, other
from mastermind_qt.gui.labels import unbroken
from mastermind_qt.gui.models.actions import Action
from mastermind_qt.gui.play.panel import Panel, primary
from mastermind_qt.gui.play.situation import Situation
from mastermind_qt.runtime.network.session import NetworkSession
from mastermind_qt.runtime.wording import results
from mastermind_qt.runtime.wording.game import player

translate = QCoreApplication.translate


def summary_panel(now: Situation, match: Match, board: Board) -> Panel:
    me = now.session.turn.seat
    boards = [board]
    if match.setup.terms.both_at_once:
        boards.append(match.boards[board.number ^ 1])
    lines = [results.board_sentence(match, each, me) for each in boards[1:]]
    lines += [results.points_sentence(match, each) for each in boards]
    actions = [primary("proceed", translate("Panel", "Next board"))]
    if not now.way.two_people:
        actions += _review(board)
    return Panel(
        results.board_sentence(match, board, me),
        "\n".join(lines),
        _what_follows(now, match, board),
        actions,
        cheerful=bool(board.solved_in) and board.breaker == me,
    )


def ending_panel(now: Situation, match: Match, board: Board) -> Panel:
    assert match.outcome is not None
    me, record = now.session.turn.seat, now.session.record
    lines = [results.outcome_sentence(match, me, record.events[-1])]
    aside = []
    if now.way is Way.THINK:
        lines += map(unbroken, results.slip_sentences(match, board))
    elif now.way.is_match and match.outcome.ending in (Ending.POINTS, Ending.TIME, Ending.DRAW):
        aside = [results.board_sentence(match, board, me), results.points_sentence(match, board)]
    if (number := record.private.game_number) is not None:
        lines.append(translate("Panel", "Game number {number}").format(number=number))
        aside.append(translate("Panel", "With the same rules, it gives a friend the same code."))

    if now.network:
        actions, note = _rematch(now.network, match)
    else:
        again = (
            translate("Panel", "Rematch") if now.way.is_match else translate("Panel", "Play again")
        )
        actions, note = [primary("again", again)], ""
    if any(_review(each) for each in match.boards):
        actions.append(Action("review", translate("Panel", "Review")))
    if record.day:
        label = translate("Panel", "Copied") if now.copied else translate("Panel", "Copy result")
        actions.append(Action("share", label))
    actions.append(Action("home", translate("Panel", "Home screen"), "quiet"))
    winner = match.outcome.winner
    return Panel(
        results.outcome_headline(match, me),
        "\n".join(lines),
        "\n".join(aside),
        actions,
        reason=note,
        cheerful=winner is not None
        and (now.way is Way.SAME_SCREEN or (winner == me and now.way is not Way.THINK)),
    )


def _review(board: Board) -> list[Action]:
    if board.phase is Phase.DONE and board.rows:
        return [Action("review", translate("Panel", "Review"))]
    return []


def _what_follows(now: Situation, match: Match, board: Board) -> str:
    if now.way is Way.SAME_SCREEN:
        text = translate("Panel", "Next, {maker} hides a code while {breaker} looks away.")
        return text.format(
            maker=player(match.setup, board.breaker), breaker=player(match.setup, board.maker)
        )
    if match.setup.terms.both_at_once or board.breaker == now.session.turn.seat:
        return translate("Panel", "Next, you hide a code.")
    return translate("Panel", "Next, you crack a code.")


def _rematch(session: NetworkSession, match: Match) -> tuple[list[Action], str]:
    note = ""
    if not session.can_rematch:
        note = translate("Panel", "{name} has left.")
    elif session.rematch_asked:
        note = translate("Panel", "Waiting for {name} to agree.")
    elif session.rematch_offered:
        note = translate("Panel", "{name} asks for a rematch.")
    action = primary(
        "rematch", translate("Panel", "Rematch"), session.can_rematch and not session.rematch_asked
    )
    return [action], note.format(name=match.setup.names[other(session.turn.seat)])
