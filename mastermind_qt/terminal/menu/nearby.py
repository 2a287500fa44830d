"""Asking whom to join or watch, while the games nearby are listed."""

import re
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication
from rich.text import Text

from mastermind_qt.game.parsing import words
from mastermind_qt.protocol.address import Address, parse_destination
from mastermind_qt.runtime.network.discovery import Nearby, NearbySearch
from mastermind_qt.terminal.game.commands import WATCH
from mastermind_qt.terminal.io.screen import Picture, Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.questions import Option, Questions, pick
from mastermind_qt.view.words.network import join_text, nearby_words, watch_text
from mastermind_qt.view.words.rules import labelled

translate = QCoreApplication.translate


class Destination(NamedTuple):
    address: Address
    watching: bool = False
    nearby: Nearby | None = None


def ask_destination(terminal: Terminal) -> Destination:
    questions, search = Questions(terminal), NearbySearch()
    search.changed.connect(terminal.waiter.wake)
    # A game keeps its number while the player types, even if it is no longer heard.
    heard: dict[object, Option[Destination]] = {}

    def nearby() -> Picture:
        for option in (each for found in search.found for each in _options(found)):
            address, watching, found = option.value
            new = (key := (address, watching, found and found.to_watch)) not in heard
            heard[key] = option
            if new and not terminal.screen.live:
                terminal.screen.say(f"{len(heard):>3}  {option.label}  {option.detail}")
        none = Text(translate("Menu", "Games nearby will be listed here."), Tone.QUIET)
        return lambda _room: questions.listed(list(heard.values())) if heard else none

    def read(line: str) -> Destination:
        first, _, rest = " ".join(line.split()).partition(" ")
        if rest and re.fullmatch(WATCH, words.fold(first)):
            return read(rest)._replace(watching=True)
        if heard and words.fold(line).strip().isdecimal():
            return pick(list(heard.values()), line)
        return Destination(parse_destination(line))

    search.start(terminal.games.kept_seats().tokens)
    try:
        how = translate("Menu", "To watch and not play, type watch before the address.")
        terminal.screen.say(how, Tone.QUIET)
        question = translate("Menu", "An address, an invitation, or the number of a game nearby")
        recent = "".join(terminal.preferences.recent_addresses[:1])
        return questions.ask(question, read, recent, nearby)
    finally:
        search.stop()


def _options(nearby: Nearby) -> list[Option[Destination]]:
    title, detail = nearby_words(nearby)
    ways = (False, nearby.has_seat, join_text()), (True, nearby.watchable, watch_text())
    return [
        Option(
            Destination(nearby.address, watching, nearby),
            labelled(verb, title),
            f"{detail} · {nearby.address}",
        )
        for watching, offered, verb in ways
        if offered
    ]
