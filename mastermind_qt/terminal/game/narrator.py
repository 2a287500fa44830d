"""Telling what has happened in a game, by comparing each view with what was told before."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.terminal.game.admission_news import AdmissionNews
from mastermind_qt.terminal.game.help import (
    after_hint,
    count_line,
    example,
    help_sentence,
    marking_sentence,
    symbols_sentence,
)
from mastermind_qt.terminal.game.network_news import NetworkNews
from mastermind_qt.terminal.game.picture import GamePicture
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.keyboard import input_is_terminal
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.view.presenter import Presenter
from mastermind_qt.view.values.board import BoardView
from mastermind_qt.view.values.game import GameView
from mastermind_qt.view.values.panels import CoachView
from mastermind_qt.view.words.rules import labelled, rules_name

translate = QCoreApplication.translate


class Narrator:
    """Since it follows no events, a resumed game is told the same way as a new one."""

    def __init__(self, terminal: Terminal, game: Presenter) -> None:
        """Before the session starts, while it holds only what was told in an earlier run."""
        self.concluded = ""
        """The game whose ending has been told."""
        self._terminal, self._screen, self._game = terminal, terminal.screen, game
        self._network = NetworkNews(terminal.screen)
        self._admission = AdmissionNews(terminal.screen)
        self._introduced = self._codes_left = ""
        self._boards = {board.number: board for board in game.view.boards if board.end}
        """Each as it was last told."""
        self._named: int | None = None
        self._hints = 0
        self._suspects = self._counted = self._taught = ""
        self._notices: list[str] = []
        game.told.connect(self._notices.append)
        game.played_for_player.connect(self._notices.append)

    def open(self) -> None:
        view = self._game.view
        if view.link and view.link.listening:
            self._screen.announce(view.link.listening)
            self._admission.tell_addresses(view)

    def tell(self) -> None:
        view, screen = self._game.view, self._screen
        while self._notices:
            screen.say(self._notices.pop(0), Tone.NOTICE)
        if view.game and view.game != self._introduced:
            self._boards = {} if self._introduced else self._boards
            self._introduced = view.game
            self._introduce(view)
        for board in view.boards:
            self._tell_board(view, board)
        if view.link:
            asks = self._terminal.interactive and self.concluded == view.game
            self._network.tell(view, view.link, tells_rematch=asks)
            self._admission.tell(view)
        codes_left = view.codes_left.sentence if view.codes_left else ""
        if codes_left and codes_left != self._codes_left and not screen.live:
            screen.say(codes_left)
        self._codes_left = codes_left
        # Asked again after each correction, which may leave the same suspects.
        suspects = view.panel.suspects and f"{view.panel.suspects} {view.draft.marks_key}"
        if suspects and suspects != self._suspects and not screen.live:
            screen.announce(lines.no_code_fits(view.panel.suspects))
        self._suspects = suspects
        if view.coach and view.board:
            self._tell_coach(view, view.coach, view.board)

    def _introduce(self, view: GameView) -> None:
        about, screen, preferences = view.about, self._screen, self._terminal.preferences
        screen.say(about.heading, Tone.STRONG)
        screen.say(labelled(rules_name(view.rules), about.rules))
        if about.terms:
            screen.say(about.terms)
        if view.watching:
            return
        if self._boards and (view.result or (view.puzzle and view.over)):
            # A finished daily code or puzzle opens at its result.
            self._tell_end(view, view.boards[0])
            return
        for notice in about.notices:
            screen.say(notice, Tone.NOTICE)
        if view.board and view.board.caption:
            screen.say(f"{view.board.caption}.")
        if not screen.live:
            screen.say(symbols_sentence(view.rules))
        if about.in_head:
            screen.say(marking_sentence(view.rules))
        if input_is_terminal() and not preferences.seen_example:
            preferences.seen_example = True
            if view.puzzle or not (view.coach and view.coach.lesson_text):
                screen.gap()
                for line in example(self._terminal, view.rules):
                    screen.show(line)
        screen.say(help_sentence(), Tone.QUIET)

    def _tell_board(self, view: GameView, board: BoardView) -> None:
        screen, old = self._screen, self._boards.get(board.number)
        # The rows of a board that is hidden for a while are not told again when they come back.
        if old and (old.end or (len(board.played) < len(old.played) and view.cover)):
            return
        self._boards[board.number] = board
        if board.opens and not (old and old.opens) and not screen.live:
            screen.say(board.opens)
        told = old.played if old else ()
        for index, row in enumerate(board.played):
            is_told = index < len(told) and told[index].spoken == row.spoken
            if is_told or not (row.marks or row.timed_out):
                continue
            line = lines.row(view.rules, index, row, theirs=board.theirs, clue=bool(view.puzzle))
            if not screen.live:
                self._name_board(view, board)
                screen.announce(line)
            elif old and row.timed_out and not board.theirs:
                screen.protest(line)
        if board.end:
            self._name_board(view, board)
            self._tell_end(view, board)
            self._network.tell_standings(view, up_to=board.number + 1)

    def _name_board(self, view: GameView, board: BoardView) -> None:
        """A watcher's rows come from either player."""
        if view.watching and board.number != self._named and not self._screen.live:
            self._named = board.number
            self._screen.say(translate("Terminal", "{name}'s board").format(name=board.title))

    def _tell_end(self, view: GameView, board: BoardView) -> None:
        screen, end = self._screen, board.end
        assert end is not None
        if screen.live and end.sentence:
            screen.answered()
            screen.show(GamePicture(screen.console, view).whole_board(board))
        if board.theirs:
            screen.announce(lines.their_end(view.rules, board.code, end.sentence))
        else:
            if end.code_was:
                screen.announce(end.code_was)
            if end.sentence:
                screen.say(end.sentence, Tone.GOOD if board.cracked else Tone.PLAIN)
        for sentence in end.slips:
            screen.say(sentence, Tone.NOTICE)
        if end.points:
            screen.say(end.points)
            screen.gap()

    def _tell_coach(self, view: GameView, coach: CoachView, board: BoardView) -> None:
        """Plain lines tell each thing once. A picture keeps it beneath the board instead."""
        say, is_new, self._hints = self._screen.say, coach.hints != self._hints, coach.hints
        if is_new and coach.guess:
            self._terminal.keyboard.offer(view.rules.format(coach.guess))
        if self._screen.live:
            return
        if coach.lesson_text and self._taught != view.try_text:
            self._taught = view.try_text
            say(labelled(coach.lesson_headline, coach.lesson_text))
        if not (is_new and coach.text):
            return
        if (count := count_line(view, coach)) != self._counted:
            self._counted = count
            say(count)
        if not coach.explains:
            say(coach.headline, Tone.NOTICE)
        for index in coach.looks_at:
            say(f"  {lines.row(view.rules, index, board.played[index], clue=bool(view.puzzle))}")
        say(coach.text)
        if more := after_hint(view, coach):
            say(more, Tone.QUIET)
