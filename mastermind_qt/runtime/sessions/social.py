"""The part of a network session that is not the match: talk, live rows, a pause and the wall."""

from mastermind_qt.engine.player.side_channel_state import SideChannelState
from mastermind_qt.engine.player.turn import CRACKING, Task, Turn, last_played
from mastermind_qt.engine.record import Placing, Record
from mastermind_qt.engine.wall import Wall
from mastermind_qt.game import events as ev
from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.match import Match
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Refusal
from mastermind_qt.game.setup import Way, other
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Stage
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.notebooks import Draft
from mastermind_qt.runtime.sessions.session import Handlers, Pace, Session
from mastermind_qt.runtime.sessions.side_channel_sender import SideChannelSender


class SocialSession(Session):
    def __init__(self, record: Record, pace: Pace) -> None:
        super().__init__(record, pace)
        self.link = Link.CONNECTING
        self.side_channel = SideChannelState(self.clock)
        self.wall = Wall(self.clock)
        self.shares_row = True
        self._side_channel_sender = SideChannelSender(self.clock, self._send_side_message)

    @property
    def way(self) -> Way:
        if self.match:
            return self.match.setup.way
        place = self.record.place
        return Way.PARTY if self.wall.party or (place and place.party) else Way.NETWORK

    @property
    def turn(self) -> Turn:
        turn, match, party = super().turn, self.match, self.wall.party
        if match is None or self.way is not Way.PARTY:
            return turn
        stage = party and party.stage
        if turn.task is Task.WAIT_FOR_CODE and len(match.boards) > 1 and stage is not Stage.ROUND:
            return Turn(Task.SUMMARY, turn.seat, last_played(match, turn.seat))
        played_out = match.outcome and match.outcome.ending is ev.Ending.PARTY_OVER
        if played_out and stage is not Stage.OVER and self.link is Link.CONNECTED:
            # The final standings arrive after the end of the log, so wait for them.
            return Turn(Task.WAIT_FOR_OTHERS, turn.seat, turn.board)
        return turn

    @property
    def other_present(self) -> bool:
        return self.link is Link.CONNECTED and self._seat.other_present

    @property
    def paused(self) -> bool:
        return self.side_channel.pausing.paused and self.turn.task is not Task.OVER

    def set_privacy(self, *, muted: bool, shares_row: bool) -> None:
        self.side_channel.muted, self.shares_row = muted, shares_row
        self._show_row()

    def keep_draft(self, draft: Draft) -> None:
        super().keep_draft(draft)
        self._show_row()

    def _why_cut_off(self) -> Refusal | None:
        connected = self.link in (Link.CONNECTED, Link.WAITING)
        return None if connected else Illegal(Reason.NOT_CONNECTED)

    @property
    def _other_name(self) -> str:
        return self.record.playing.setup.names[other(self._seat.number)]

    def _add_own_offers(self, offers: Offers, task: Task) -> None:
        offers.withhold(Reason.NOT_BEGUN, Action.SAY)
        if self.match or self.wall.party:
            offers.add(Action.SAY, self._why_cut_off())
        if self.way is Way.PARTY:
            if task is Task.SUMMARY:
                offers.withdraw(Reason.FOR_PARTY_HOST, Action.NEXT_BOARD)
        elif self.match and task is not Task.OVER:
            self._offer_pause(offers)

    def _offer_pause(self, offers: Offers) -> None:
        pausing, name = self.side_channel.pausing, self._other_name
        blocked = self._why_cut_off()
        if pausing.paused:
            ending = None if pausing.ends_in_ms is None else Reason.PAUSE_ENDING
            offers.add(Action.UNPAUSE, ending, is_default=True)
            blocked = Illegal(Reason.PAUSED)
        elif pausing.asked_by is not None:
            offers.add(Action.DECLINE_PAUSE)
            if pausing.asked_by == self.me:
                blocked = Illegal(Reason.AWAITING_AGREEMENT, name=name)
        elif not (blocked or self.other_present):
            blocked = Illegal(Reason.OPPONENT_AWAY, name=name)
        offers.add(Action.PAUSE, blocked)

    def _handlers(self) -> Handlers:
        return super()._handlers() | {
            Action.SAY: self._side_channel_sender.say,
            Action.PAUSE: lambda: self._say(msg.Pause(True)),
            Action.UNPAUSE: lambda: self._say(msg.Pause(False)),
            Action.DECLINE_PAUSE: lambda: self._say(msg.Pause(False)),
        }

    def _say(self, message: msg.FromPlayer) -> None:
        raise NotImplementedError

    @property
    def _holds_between_boards(self) -> bool:
        """A party's rounds begin for everybody when its host says so."""
        return super()._holds_between_boards and self.way is not Way.PARTY

    def _send_side_message(self, message: msg.FromPlayer) -> None:
        # A row waits a moment before it is sent, and the connection may have changed meanwhile.
        if self._seat.in_step or not isinstance(message, msg.Draft):
            self._say(message)

    def _show_row(self, *, again: bool = False) -> None:
        turn = self.turn
        if self.way is Way.NETWORK and turn.board and turn.task in CRACKING:
            pegs = self.draft(turn.board) if self.shares_row else ()
            self._side_channel_sender.show_row(msg.Draft(turn.board.number, pegs), again=again)

    def _hear_side_message(self, message: msg.FromTable) -> None:
        self.side_channel.hear(message, self.match)
        if isinstance(message, msg.Members | msg.Party):
            self.wall.hear(message)
            self._keep_placing()
        elif isinstance(message, msg.Presence | msg.Audience):
            self._show_row(again=True)

    def _keep_placing(self) -> None:
        party, own = self.wall.party, self.wall.own
        if party and party.stage is Stage.OVER and own and self.match and not self.record.placing:
            self.record.private.placing = Placing(own.place, len(self.wall.members))
            self.record.save()

    def _note(self, event: ev.Event, match: Match) -> None:
        super()._note(event, match)
        self.side_channel.note(event)
