"""What the board and the left of the screen show."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.level import Level
from mastermind_qt.game.match import Phase
from mastermind_qt.game.setup import Way
from mastermind_qt.gui.labels import unbroken
from mastermind_qt.gui.models.actions import Action
from mastermind_qt.gui.play.draft import COVERED, Hole, describe_hole
from mastermind_qt.gui.play.situation import Situation
from mastermind_qt.play.turn import Task
from mastermind_qt.runtime.wording import game as words
from mastermind_qt.runtime.wording.turns import instruction, round_text

translate = QCoreApplication.translate

# Rows are sized as if there were this many, so that they neither tower nor shrink to nothing.
_FIT_ROWS = range(10, 13)


@dataclass(frozen=True, slots=True)
class Scene:
    waiting: bool
    title: str
    about: str
    scored: bool
    timed: bool
    choosesLevel: bool
    legend: list[str]
    holes: int
    digits: bool
    symbolNames: list[str]
    fitRows: int
    editable: bool
    choosing: bool
    guessing: bool
    activeRow: int
    focusRow: int
    cover: str
    """What is shown instead of the board, if it is hidden."""


def describe_scene(now: Situation) -> Scene:
    match, rules, board = now.match, now.rules, now.board
    active = _active_row(now)
    return Scene(
        waiting=match is None,
        title=_title(now),
        about=unbroken(_about(now)),
        scored=now.way.is_match,
        timed=bool(match and match.setup.turn_seconds and not match.outcome),
        choosesLevel=now.way is Way.THINK and bool(board and not board.history),
        legend=list(words.legend(rules)),
        holes=rules.holes,
        digits=rules.digits,
        symbolNames=[words.symbol_name(rules, symbol) for symbol in range(rules.symbols)],
        fitRows=min(max(row_count(now), _FIT_ROWS[0]), _FIT_ROWS[-1]),
        editable=now.way is Way.THINK and now.task is not Task.OVER,
        choosing=now.choosing,
        guessing=now.guessing,
        activeRow=active,
        focusRow=active if active >= 0 else max(0, len(board.rows) - 1 if board else 0),
        cover=_cover(now),
    )


def row_count(now: Situation) -> int:
    if now.match and now.match.setup.tries:
        return now.match.setup.tries
    played = len(now.board.rows) if now.board else 0
    return max(_FIT_ROWS[0], played + (now.task is not Task.OVER))


def flagged_rows(now: Situation) -> list[int]:
    if now.contradiction:
        return list(now.contradiction.suspects)
    if now.board and now.board.code:
        return list(now.board.wrong_rows(now.board.code))
    return list(now.hint.rows) if now.hint else []


def secret_holes(now: Situation) -> list[Hole]:
    board, rules = now.board, now.rules
    if board is None or now.choosing:
        return []
    code = board.code if now.covered else now.session.visible_code(board)
    shown = code or (COVERED,) * rules.holes
    return [describe_hole(rules, index, symbol) for index, symbol in enumerate(shown)]


def level_choices(now: Situation) -> list[Action]:
    chosen = now.match.setup.level if now.match else None
    return [
        Action(level.value, words.level_name(level), "primary" if level is chosen else "plain")
        for level in Level
    ]


def _active_row(now: Situation) -> int:
    board = now.board
    if now.editing is not None:
        return now.editing
    if board is None or now.revealing or now.task in (Task.OVER, Task.SUMMARY, Task.MEND):
        return -1
    if now.task is Task.ANSWER:
        return len(board.rows) - 1
    return -1 if board.phase is Phase.CHOOSING else len(board.rows)


def _title(now: Situation) -> str:
    if now.match is None or now.board is None:
        return ""
    if now.way.is_match:
        return round_text(now.match, now.board)
    if now.session.record.day:
        return translate("Scene", "Daily puzzle")
    return words.game_title(now.match.setup, 0)


def _about(now: Situation) -> str:
    if now.match is None:
        return ""
    setup = now.match.setup
    lines = [words.rules_text(setup.rules, in_match=now.way.is_match)]
    if setup.level:
        level = words.level_name(setup.level)
        lines.append(translate("Scene", "Level: {level}").format(level=level))
    if now.session.record.helped:
        lines.append(translate("Scene", "Played with help"))
    return "\n".join(lines)


def _cover(now: Situation) -> str:
    if now.paused:
        return translate("Scene", "Paused")
    return instruction(now.match, now.session.turn) if now.task is Task.CURTAIN else ""
