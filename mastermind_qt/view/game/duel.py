"""A match's scores and clock, and the ending of a duel."""

import math

from msgspec.structs import replace

from mastermind_qt.engine.player.turn import CRACKING, Task
from mastermind_qt.engine.wall import Wall
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.rules import count_codes
from mastermind_qt.game.setup import TieBreak, Way, other
from mastermind_qt.view.game.boards import board_view, titled
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.values.board import BoardView
from mastermind_qt.view.values.game import Scene
from mastermind_qt.view.values.together import (
    ClockView,
    CodesLeftView,
    EndingView,
    Finisher,
    ScoresView,
    Side,
)
from mastermind_qt.view.words import duel
from mastermind_qt.view.words.coach.coaching import luck_title, skill_title
from mastermind_qt.view.words.coach.hints import total_text
from mastermind_qt.view.words.game import minutes, player, shown_name, thinking_time
from mastermind_qt.view.words.network import time_away_sentence
from mastermind_qt.view.words.pages.history import place_text
from mastermind_qt.view.words.party import players_text, wall_headline
from mastermind_qt.view.words.reader import locale, translate
from mastermind_qt.view.words.results import outcome_sentence, you_text
from mastermind_qt.view.words.turns import clock_stopped_text, round_text

HURRY_SECONDS = 10


def scores_view(m: Moment, match: Match, board: Board) -> ScoresView | None:
    if m.way.is_duel and m.scene in (Scene.PLAY, Scene.WATCH):
        sides = tuple(_side(m, match, seat) for seat in duel.in_order(match, m.me))
        stake = duel.stake_sentence(match, m.me, in_play=m.task is not Task.SUMMARY)
    elif m.network and m.scene is Scene.PLAY:
        sides, stake = _party_sides(m.network.wall), wall_headline(m.network.wall)
    else:
        return None
    return ScoresView(sides, round_text(match, board), stake) if sides else None


def _side(m: Moment, match: Match, seat: int) -> Side:
    details, time = [_role(m, match, seat)], thinking_time(match, seat)
    if by_time := match.setup.terms.tie_break is TieBreak.TIME:
        details.append(translate("Scoreboard", "Thinking time {time}").format(time=time))
    if (seconds := m.session.seconds_away(seat)) and details[0] != duel.away_text():
        details.append(translate("Scoreboard", "Time away {time}").format(time=minutes(seconds)))
    acting = m.task is not Task.SUMMARY and any(
        seat == (board.maker if board.phase is Phase.CHOOSING else board.breaker)
        for board in match.open_boards
    )
    return Side(
        duel.called(match, seat, m.me),
        duel.signed(match.score(seat)),
        duel.rounds_text(match, seat),
        " · ".join(filter(None, details)),
        acting,
        time if by_time or match.setup.turn_seconds else "",
    )


def _role(m: Moment, match: Match, seat: int) -> str:
    if m.network:
        gone = m.me == other(seat) and not m.network.other_present
        if gone or seat in m.network.side_channel.audience.away:
            return duel.away_text()
    if match.setup.terms.both_at_once or (board := m.turn.board) is None:
        return ""
    if board.maker == seat:
        return translate("Scoreboard", "Codemaker")
    return translate("Scoreboard", "Codebreaker")


def _party_sides(wall: Wall) -> tuple[Side, ...]:
    """The player, and the best of the others."""
    own, among = wall.own, len(wall.members)
    if own is None or wall.party is None:
        return ()
    rival = next((each for each in wall.standings if each != own), None)
    you = Side(you_text(), str(own.member.points), acting=True)
    if rival is None or not wall.party.rounds_done:
        return you, Side(players_text(among), "")
    best = Side(
        shown_name(rival.member.name),
        str(rival.member.points),
        detail=place_text(rival.place, among),
    )
    return replace(you, detail=place_text(own.place, among)), best


def rivals_board(m: Moment) -> Board | None:
    """The one at which the other player is cracking this player's code, on another screen."""
    if m.match is None or m.way not in (Way.NETWORK, Way.COMPUTER) or m.over or m.hidden:
        return None
    boards = (each for each in m.match.open_boards if each.maker == m.me and each.in_play)
    return next(boards, None) if m.task in (Task.WATCH, *CRACKING) else None


def codes_left_view(m: Moment, match: Match) -> CodesLeftView | None:
    """Until a new count has been worked out, the last one stays."""
    if (board := rivals_board(m)) is None:
        return None
    known, name = m.findings.codes_left, player(match.setup, board.breaker)
    rows, count = known[1:] if known and known[0] == board.number else (0, count_codes(m.rules))
    sentence = translate("Duel", "After row {row}, {name} has %Ln code(s) left.", None, count)
    return CodesLeftView(
        translate("Duel", "Codes left for {name}").format(name=name),
        locale().toString(count),
        total_text(m.rules),
        sentence.format(row=rows, name=name) if rows else "",
    )


def timed_board(m: Moment) -> Board | None:
    """The one whose clock is shown."""
    match, board = m.match, m.turn.board
    if match is None or board is None or match.outcome:
        return None
    if m.me is None and len(match.open_boards) > 1:
        # A watcher of two boards is shown the clock that will run out first.
        return min(match.open_boards, key=lambda each: m.session.seconds_left(each) or math.inf)
    # The computer never comes near its limit, so its clock would say nothing.
    return None if match.setup.is_computer(board.breaker) else board


def clock_view(m: Moment, match: Match) -> ClockView | None:
    if (board := timed_board(m)) is None:
        return None
    left = m.session.seconds_left(board)
    if (shown := m.session.seconds_kept(board) if left is None else left) is None:
        return None
    seconds, running = math.ceil(shown), left is not None
    spoken = translate("Clock", "%n second(s) left", None, seconds)
    return ClockView(
        seconds,
        running,
        running and board.breaker == m.me and seconds <= HURRY_SECONDS,
        minutes(seconds),
        spoken if running else clock_stopped_text(),
        min(1.0, seconds / (match.setup.turn_seconds or 1)),
    )


def ending_view(m: Moment, match: Match) -> EndingView:
    assert match.outcome is not None
    record, me, winner, setup = m.record, m.me, match.outcome.winner, match.setup
    compared = duel.comparison_sentence(match, me, m.findings.forms)
    between = (
        "" if me is None else duel.record_sentence(match, record.seat, m.findings.results_against)
    )
    notes = duel.penalty_sentence(match), between, time_away_sentence(m.session)
    names = {seat: player(setup, seat) for seat in (setup.first_maker, other(setup.first_maker))}
    times = ", ".join(f"{name} {thinking_time(match, seat)}" for seat, name in names.items())
    return EndingView(
        headline=duel.ending_headline(match, me),
        cheerful=winner is not None and (me in (winner, None) or m.way is Way.SAME_SCREEN),
        text=f"{outcome_sentence(match, me, record.events[-1])} {compared}".strip(),
        record=" ".join(filter(None, notes)),
        scores=", ".join(f"{name} {match.score(seat)}" for seat, name in names.items()),
        times=translate("Duel", "Thinking time: {times}").format(times=times),
        summing_up=f"{compared} {between}".strip(),
        skill_title=skill_title(),
        luck_title=luck_title(),
        most_rows=max(len(board.rows) for board in match.boards),
        players=tuple(_finisher(m, match, seat) for seat in duel.in_order(match, me)),
        boards=_all_boards(m, match),
    )


def _finisher(m: Moment, match: Match, seat: int) -> Finisher:
    name, score = duel.called(match, seat, m.me), duel.signed(match.score(seat))
    won = match.outcome is not None and match.outcome.winner == seat
    if (form := m.findings.forms.get(seat)) is None:
        return Finisher(name, score, won, -1, -1, "", f"{name} {score}.")
    text = duel.form_text(form)
    return Finisher(name, score, won, form.skill, form.luck, text, f"{name} {score}. {text}")


def _all_boards(m: Moment, match: Match) -> tuple[BoardView, ...]:
    """The better board of each round is picked out."""
    played = {(b.number // 2, b.breaker): b for b in match.boards if b.phase is not Phase.CHOOSING}
    boards = []
    for number in sorted({number for number, _ in played}):
        title = translate("Duel", "Round {number}").format(number=number + 1)
        pair = match.boards[2 * number : 2 * number + 2]
        points = [sum(match.points(board, seat) for board in pair) for seat in (0, 1)]
        for seat in duel.in_order(match, m.me):
            board = played.get((number, seat))
            view = titled(board_view(m, board), title) if board else BoardView()
            boards.append(view if points[seat] < points[other(seat)] else replace(view, tone="dim"))
    return tuple(boards)
