"""Putting a `GameView` together."""

from msgspec.structs import replace

from mastermind_qt.engine.player.turn import CRACKING, Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Board, Match
from mastermind_qt.game.setup import Way
from mastermind_qt.runtime.sessions.hosting import HostingSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.game import boards, buttons, coach, duel, network, result
from mastermind_qt.view.game.about import about_view
from mastermind_qt.view.game.admission import admission_view, invitation_view
from mastermind_qt.view.game.draft import draft_view
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.game.panel import panel_view
from mastermind_qt.view.game.panel_words import heading
from mastermind_qt.view.game.wall import wall_view
from mastermind_qt.view.screen import ScreenState
from mastermind_qt.view.values.game import GameView, Scene
from mastermind_qt.view.words.game import player
from mastermind_qt.view.words.reader import Reader, reading, translate
from mastermind_qt.view.words.refusals import warning_sentence
from mastermind_qt.view.words.rules import symbol_name
from mastermind_qt.view.words.together import pause_sentence, session_instruction, session_title
from mastermind_qt.view.words.turns import awaits_ready, clock_stopped_text, try_text

_WAITS = (Task.WAIT_FOR_PLAYER, Task.WAIT_FOR_CODE, Task.WATCH, Task.WAIT_FOR_OTHERS)


def view(session: Session, screen: ScreenState, reader: Reader) -> GameView:
    """It only reads: building a view never marks, saves or sends anything."""
    with reading(reader):
        m = Moment(session, screen)
        shown = _always(m)
        if m.match and m.board:
            shown = _with_boards(m, shown, m.match, m.board)
        if isinstance(session, HostingSession):
            admission = admission_view(m, session)
            shown = replace(shown, admission=admission, invitation=invitation_view(m, session))
            # In a party's lobby the task is still to start, which lets them in.
            if admission.summary and m.scene is Scene.LOBBY:
                shown = replace(shown, instruction=admission.summary, brief=admission.summary)
        if remote := m.network:
            shown = replace(
                shown,
                link=network.link_view(m, remote, shown),
                addresses=network.address_view(m, remote) if remote.addresses else None,
                chat=network.chat_view(m, remote),
                wall=wall_view(m, remote, m.party, shown.instruction) if m.party else None,
            )
        return shown


def _always(m: Moment) -> GameView:
    (detail, status), draft, instruction = heading(m), draft_view(m), _instruction(m)
    # After a player has left at the start, the session waits for another by itself.
    left = m.match and m.match.outcome and m.match.outcome.ending is Ending.LEFT
    return GameView(
        game=m.game,
        stage=_stage(m),
        scene=m.scene,
        rules=m.rules,
        symbol_names=tuple(symbol_name(m.rules, each) for each in range(m.rules.symbols)),
        title=session_title(m.session),
        detail=detail,
        status=status,
        instruction=instruction,
        brief=instruction,
        watching=m.me is None,
        cracking=m.task in CRACKING,
        waits=m.task in _WAITS or (m.way is Way.PARTY and m.task is Task.SUMMARY),
        paused=m.session.paused,
        over=m.over and not left,
        working=m.findings.working,
        copied=bool(m.screen.copied),
        action=m.action,
        offers=buttons.offer_views(m),
        buttons=tuple(buttons.bar_buttons(m)),
        draft=draft,
        panel=panel_view(m, draft),
    )


def _with_boards(m: Moment, shown: GameView, match: Match, board: Board) -> GameView:
    cover, tries = boards.cover_text(m), try_text(match, board)
    return replace(
        shown,
        brief=shown.instruction if cover else _brief(m, board, shown.instruction, tries),
        try_text=tries,
        most_tries=match.setup.tries or 0,
        player=player(match.setup, m.turn.seat) if m.way is Way.SAME_SCREEN else "",
        board=None if cover else boards.main_board(m, board),
        cover=cover,
        others=boards.other_boards(m),
        boards=tuple(boards.board_view(m, each) for each in match.boards),
        notebook=coach.notebook_view(m, board),
        about=about_view(m, match, shown.title, shown.symbol_names),
        coach=coach.coach_view(m, board),
        puzzle=coach.puzzle_view(m, board),
        result=result.result_view(m, match, board) if m.alone and m.over else None,
        outcome=result.outcome_view(m, match) if match.outcome else None,
        scores=duel.scores_view(m, match, board),
        codes_left=duel.codes_left_view(m, match),
        clock=duel.clock_view(m, match),
        ending=duel.ending_view(m, match) if m.scene is Scene.ENDING else None,
    )


def _stage(m: Moment) -> str:
    if m.match is None or (board := m.turn.board) is None:
        return m.network.link.name if m.network else ""
    unbegun = m.task in _WAITS and awaits_ready(m.match, board)
    return f"{m.game} {board.number} {m.task.name} {unbegun}"


def _instruction(m: Moment) -> str:
    if m.offers.is_open(Action.UNPAUSE):
        return translate("Game", "Paused: press Enter to play on")
    if m.network and m.network.paused:
        return pause_sentence(m.network)
    if m.hidden and (m.me is None or m.way is Way.PARTY):
        return clock_stopped_text()
    return warning_sentence(m.hidden) if m.hidden else session_instruction(m.session)


def _brief(m: Moment, board: Board, instruction: str, tries: str) -> str:
    if m.clues:
        return instruction
    if m.task is Task.WAIT_FOR_MARKS:
        return ""
    going_on = m.task in (Task.GUESS, Task.WATCH) and m.scene is Scene.PLAY
    return tries if going_on and board.rows and board.in_play else instruction
