"""Asking whom to join, while the matches nearby are listed."""

from PySide6.QtCore import QCoreApplication
from rich.text import Text

from mastermind_qt.game.parsing import words
from mastermind_qt.protocol.address import Address, parse_address
from mastermind_qt.runtime.network.discovery import Nearby, NearbySearch
from mastermind_qt.terminal.io.screen import Picture, Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.questions import Option, Questions, pick
from mastermind_qt.view.words.network import nearby_text

translate = QCoreApplication.translate


def ask_address(terminal: Terminal) -> tuple[Address, Nearby | None]:
    questions, search = Questions(terminal), NearbySearch()
    search.changed.connect(terminal.waiter.wake)
    # A match keeps its number while the player types, even if it is no longer heard.
    heard: dict[object, Option[Nearby]] = {}

    def nearby() -> Picture:
        for each in search.found:
            new = (key := (each.address, each.to_watch)) not in heard
            option = heard[key] = Option(each, nearby_text(each), str(each.address))
            if new and not terminal.screen.live:
                terminal.screen.say(f"{len(heard):>3}  {option.label}  {option.detail}")
        none = Text(translate("Menu", "Matches nearby will be listed here."), Tone.QUIET)
        return lambda _room: questions.listed(list(heard.values())) if heard else none

    def read(line: str) -> tuple[Address, Nearby | None]:
        if heard and words.fold(line).strip().isdecimal():
            chosen = pick(list(heard.values()), line)
            return chosen.address, chosen
        return parse_address(line), None

    search.start(terminal.games.kept_seats().tokens)
    try:
        question = translate("Menu", "An address, or the number of a match nearby")
        recent = "".join(terminal.preferences.recent_addresses[:1])
        return questions.ask(question, read, recent, nearby)
    finally:
        search.stop()
