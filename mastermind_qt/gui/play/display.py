"""The models and properties that the game screen's QML is bound to."""

from dataclasses import asdict, fields
from typing import Any

from PySide6.QtCore import Property, QObject, Signal

from mastermind_qt.gui.models.actions import Action
from mastermind_qt.gui.models.board import BoardModel
from mastermind_qt.gui.models.table import ValueModel
from mastermind_qt.gui.play import network_panels, result_panels, scene, scoreboard, task_panels
from mastermind_qt.gui.play.answer import Answer
from mastermind_qt.gui.play.countdown import Countdown
from mastermind_qt.gui.play.draft import Draft, Hole
from mastermind_qt.gui.play.panel import Panel
from mastermind_qt.gui.play.situation import Situation
from mastermind_qt.play.turn import Task
from mastermind_qt.runtime.preferences import Preferences


class Display(QObject):
    """Everything here is derived from a `Situation`; `Controls` adds what changes one."""

    scene_changed = Signal()
    panel_changed = Signal()
    banner_changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._draft = Draft(self)
        self._answer = Answer(preferences, self)
        self._countdown = Countdown(self)
        self._rows = BoardModel(self)
        self._secret = ValueModel(Hole, self)
        self._players = ValueModel(scoreboard.Player, self)
        self._rounds = ValueModel(scoreboard.Round, self)
        self._levels = ValueModel(Action, self)
        self._actions = ValueModel(Action, self)
        self._remedies = ValueModel(Action, self)
        self._scene: dict[str, Any] = {}
        self._panel: dict[str, Any] = {}
        self._banner = ""

    draft = Property(QObject, lambda self: self._draft, constant=True)
    answer = Property(QObject, lambda self: self._answer, constant=True)
    countdown = Property(QObject, lambda self: self._countdown, constant=True)
    rows = Property(QObject, lambda self: self._rows, constant=True)
    secret = Property(QObject, lambda self: self._secret, constant=True)
    players = Property(QObject, lambda self: self._players, constant=True)
    rounds = Property(QObject, lambda self: self._rounds, constant=True)
    levels = Property(QObject, lambda self: self._levels, constant=True)
    actions = Property(QObject, lambda self: self._actions, constant=True)
    remedies = Property(QObject, lambda self: self._remedies, constant=True)
    scene = Property(dict, lambda self: self._scene, notify=scene_changed)
    panel = Property(dict, lambda self: self._panel, notify=panel_changed)
    banner = Property(str, lambda self: self._banner, notify=banner_changed)

    def _show_board(self, now: Situation) -> None:
        white = self._rows.white_is_exact = self._preferences.white_is_exact
        hidden = now.paused or now.task is Task.CURTAIN
        board = None if hidden else now.board
        self._rows.show(now.rules, board, scene.row_count(now), scene.flagged_rows(now))
        self._secret.set_values([] if hidden else scene.secret_holes(now))
        self._levels.set_values(scene.level_choices(now))
        if (described := asdict(scene.describe_scene(now))) != self._scene:
            self._scene = described
            self.scene_changed.emit()
        match, session, turn = now.match, now.session, now.session.turn
        if match and (open_board := turn.board):
            self._players.set_values(scoreboard.describe_players(match, turn, white_is_exact=white))
            self._rounds.set_values(scoreboard.describe_rounds(match, turn.seat))
            seconds = match.setup.turn_seconds or 1
            self._countdown.follow(seconds, lambda: session.seconds_left(open_board))

    def _show_panel(self, now: Situation) -> None:
        panel = self._describe_panel(now)
        self._actions.set_values(panel.actions)
        words = {f.name: getattr(panel, f.name) for f in fields(panel) if f.name != "actions"}
        if words != self._panel:
            self._panel = words
            self.panel_changed.emit()

    def _show_banner(self, now: Situation) -> None:
        text, remedies = network_panels.banner(now.network) if now.network else ("", [])
        self._remedies.set_values(remedies)
        if text != self._banner:
            self._banner = text
            self.banner_changed.emit()

    def _describe_panel(self, now: Situation) -> Panel:
        match, board = now.match, now.board
        if match is None or board is None:
            assert now.network is not None
            return network_panels.lobby_panel(now.network, now.copied)
        if now.paused:
            return task_panels.pause_panel()
        if now.choosing:
            return task_panels.choose_panel(now, match, self._draft)
        if now.guessing:
            return task_panels.guess_panel(now, self._draft, self._contradicted_row(now))
        if now.marking:
            return task_panels.marks_panel(now, self._answer)
        if now.contradiction:
            return task_panels.mend_panel(now.contradiction)
        if now.task is Task.CURTAIN:
            return task_panels.curtain_panel(match)
        if now.task is Task.SUMMARY:
            return result_panels.summary_panel(now, match, board)
        if now.task is Task.OVER:
            return result_panels.ending_panel(now, match, board)
        return task_panels.watch_panel(now, match)

    def _contradicted_row(self, now: Situation) -> int | None:
        wanted = self._preferences.warn_of_contradiction and now.can_hint
        if wanted and now.board and now.board.history and not self._draft.refusal:
            return now.coach.contradicted_row(self._draft.row)
        return None
