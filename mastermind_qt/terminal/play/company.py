"""Telling of the company at a network game: chat, watchers, a pause, and a party's players."""

from PySide6.QtCore import QCoreApplication
from rich.table import Table
from rich.text import Text

from mastermind_qt.game.actions import Action
from mastermind_qt.game.parsing import words
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.protocol.messages import Member, Progress, Said, Stage
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.party_host import PartyHostSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.commands import Command
from mastermind_qt.view.words import party, together
from mastermind_qt.view.words.results import code_sentence
from mastermind_qt.view.words.rules import labelled

translate = QCoreApplication.translate


def guest_called(session: Session, typed: str) -> int:
    guests = session.guests if isinstance(session, PartyHostSession) else []
    for guest in guests:
        if words.likeness(guest.name) == words.likeness(typed):
            return guest.number
    raise Illegal(Reason.NO_SUCH_GUEST, text=words.quoted(typed) or '""')


def switch_privacy(terminal: Terminal, session: Session, command: Command) -> None:
    if not isinstance(session, NetworkSession):
        raise Illegal(Reason.NOBODY_TO_TALK_TO)
    preferences = terminal.preferences
    if command is Command.MUTE:
        preferences.muted = not preferences.muted
        shown = translate("Terminal", "The others' lines are shown again.")
        said = together.muted_sentence() if preferences.muted else shown
    else:
        preferences.shares_row = not preferences.shares_row
        shown = translate("Terminal", "The codemaker sees your row as you type it.")
        hidden = translate("Terminal", "Nobody sees your row until you play it.")
        said = shown if preferences.shares_row else hidden
    session.set_privacy(muted=preferences.muted, shares_row=preferences.shares_row)
    terminal.screen.remark(said)


class CompanyNarrator:
    """A picture shows much of this by itself, so that is told only in plain lines."""

    def __init__(self, terminal: Terminal, session: NetworkSession) -> None:
        self._screen = terminal.screen
        self._session = session
        self._lines_told = self._rounds_told = 0
        self._told: dict[str, str] = {}
        self._members: dict[int, Member] = {}
        preferences = terminal.preferences
        session.set_privacy(muted=preferences.muted, shares_row=preferences.shares_row)

    def tell(self) -> None:
        session, company = self._session, self._session.side_channel
        if (own := session.wall.own) and own.member.name != session.place.name:
            text = translate("Terminal", "Your name is taken, so here you are {name}.")
            self._tell_once("name", text.format(name=own.member.name))
        if session.offers.get(Action.SAY):
            self._tell_once("held", together.held_back_sentence(session))
        if not self._screen.live:
            self._tell_members()
            self._tell_once("watchers", together.watchers_sentence(session))
            if company.seconds_to_go_on is None:
                goes_on = "" if session.paused else translate("Terminal", "There is no pause.")
                self._tell_once("pause", together.pause_sentence(session), afterwards=goes_on)
        self.tell_standings()
        for said in company.lines_since(self._lines_told):
            self._tell_line(said)
        self._lines_told = company.lines_heard

    def tell_standings(self, up_to: int | None = None) -> None:
        session, wall = self._session, self._session.wall
        for rounds, (code, standings) in sorted(wall.after_round.items()):
            if self._rounds_told < rounds <= (up_to or rounds):
                self._rounds_told = rounds
                if code and session.match is None:
                    self._screen.announce(code_sentence(session.rules, code))
                self._screen.announce(lines.standings(standings))
                self._screen.gap()

    def conclude_party(self) -> None:
        wall = self._session.wall
        if wall.party and wall.party.stage is Stage.OVER:
            self._screen.announce(lines.final_standings(wall.standings))
            won = wall.own and wall.own.place == 1
            self._screen.say(party.wall_headline(wall), Tone.GOOD if won else Tone.STRONG)

    def _tell_once(self, topic: str, sentence: str, afterwards: str = "") -> None:
        before, self._told[topic] = self._told.get(topic, ""), sentence
        if sentence != before and (sentence or afterwards):
            self._screen.say(sentence or afterwards, Tone.NOTICE)

    def _tell_members(self) -> None:
        wall = self._session.wall
        before, self._members = self._members, {each.number: each for each in wall.members}
        for number, member in self._members.items():
            if wall.party and number == wall.party.you:
                continue
            if (old := before.get(number)) is None:
                self._screen.say(translate("Terminal", "{name} is here.").format(name=member.name))
            elif member.progress is not Progress.WAITING:
                status = party.member_status(member)
                if status and status != party.member_status(old):
                    self._screen.say(labelled(member.name, status))
        for number in before.keys() - self._members.keys():
            gone = translate("Terminal", "{name} has gone.")
            self._screen.say(gone.format(name=before[number].name))

    def _tell_line(self, said: Said) -> None:
        line = lines.chat(said)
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
