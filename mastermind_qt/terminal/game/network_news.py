"""Telling what is new around a network game: its connection, chat, watchers and guests."""

from PySide6.QtCore import QCoreApplication
from rich.table import Table
from rich.text import Text

from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.screen import Screen, Tone
from mastermind_qt.view.values.game import GameView
from mastermind_qt.view.values.together import ChatLine, LinkView, WallView
from mastermind_qt.view.words.rules import labelled

translate = QCoreApplication.translate


class NetworkNews:
    """A picture shows much of this by itself, so that is told only in plain lines."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._told: dict[str, str] = {}
        self._guests: dict[int, tuple[str, str]] = {}
        self._lines_told = self._rounds_told = 0
        self._stage = ""

    def tell(self, view: GameView, link: LinkView, *, tells_rematch: bool) -> None:
        wall, chat, plain = view.wall, view.chat, not self._screen.live
        if wall:
            self._tell_once("name", wall.renamed)
        if chat:
            self._tell_once("held", chat.held_back)
        if plain:
            if wall:
                self._tell_guests(wall)
            self._tell_once("watchers", chat.watchers if chat else "")
            if not link.pause_is_ending:
                goes_on = "" if view.paused else translate("Terminal", "There is no pause.")
                self._tell_once("pause", link.pause, afterwards=goes_on)
        self.tell_standings(view)
        for line in chat.lines if chat else ():
            if line.number > self._lines_told:
                self._tell_line(line)
        if plain:
            if tells_rematch or not view.outcome:
                self._tell_trouble(view, link)
            # With no board, a lost connection or a knock has a line of its own.
            told = not view.game and (link.reconnecting or link.knocking)
            if view.stage != self._stage and view.waits and not told:
                self._screen.say(view.instruction if view.game else link.waiting)
            self._stage = view.stage

    def tell_standings(self, view: GameView, up_to: int | None = None) -> None:
        for ended in view.wall.rounds if view.wall else ():
            if self._rounds_told < ended.number <= (up_to or ended.number):
                self._rounds_told = ended.number
                if ended.code_was:
                    self._screen.announce(ended.code_was)
                self._screen.announce(lines.standings(ended.standings))
                self._screen.gap()

    def _tell_once(self, topic: str, sentence: str, afterwards: str = "") -> None:
        before, self._told[topic] = self._told.get(topic, ""), sentence
        if sentence != before and (sentence or afterwards):
            self._screen.say(sentence or afterwards, Tone.NOTICE)

    def _tell_trouble(self, view: GameView, link: LinkView) -> None:
        topic, sentence = (link.rematch,) * 2 if view.outcome else (link.topic, link.text)
        before, self._told[view.game] = self._told.get(view.game, ""), topic
        if topic != before and sentence:
            self._screen.say(sentence)
        elif topic != before and link.other_present and not view.outcome:
            goes_on = translate("Terminal", "The match goes on.")
            self._screen.say(f"{goes_on} {link.time_away}".strip())

    def _tell_guests(self, wall: WallView) -> None:
        before = self._guests
        self._guests = {each.number: (each.name, each.news) for each in wall.tiles if not each.own}
        for number, (name, news) in self._guests.items():
            # A newcomer is greeted again when the round ends, and their name is told.
            if number not in before or name != before[number][0]:
                self._screen.say(translate("Terminal", "{name} is here.").format(name=name))
            elif news and news != before[number][1]:
                self._screen.say(labelled(name, news))
        for number in before.keys() - self._guests.keys():
            gone = translate("Terminal", "{name} has gone.")
            self._screen.say(gone.format(name=before[number][0]))

    def _tell_line(self, said: ChatLine) -> None:
        self._lines_told, line = said.number, lines.chat(said.speaker, said.words)
        if not self._screen.live:
            self._screen.announce(line)
            return
        # What wraps is indented, so that no part of it can pass for a line of the game's.
        head, _, rest = line.partition(" ")
        hanging = Table.grid(padding=(0, 0, 0, 1))
        hanging.add_column(no_wrap=True)
        hanging.add_column(overflow="fold")
        hanging.add_row(Text(head, Tone.QUIET), Text(rest, "" if said.own else "cyan"))
        self._screen.show(hanging)
