"""Hosting a party, as its codemaker or as one of its players."""

from mastermind_qt.engine.party.admission import PartyAdmission
from mastermind_qt.engine.party.party import Party
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.engine.record import Record
from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.setup import PARTY_GUESTS
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Member, Stage
from mastermind_qt.runtime.network.addresses import OwnAddress, labelled_addresses
from mastermind_qt.runtime.network.discovery import Listing
from mastermind_qt.runtime.retrier import Retrier
from mastermind_qt.runtime.sessions.hosting import HostingSession
from mastermind_qt.runtime.sessions.session import Handlers, Pace
from mastermind_qt.runtime.sessions.usual_offers import HOSTS_OWN
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.party_journal import PartyJournal, remove_guests_of


class PartyHostSession(HostingSession):
    def __init__(
        self, journal: Journal, record: Record, pace: Pace, *, any_port_will_do: bool = False
    ) -> None:
        super().__init__(journal, record, pace, any_port_will_do=any_port_will_do)
        self._retrier = Retrier(lambda _news: None)
        self._store = self._retrier.journal = PartyJournal(journal, record, self._retrier.report)
        self._party = Party(record, self._store, self.clock, self._mark_changed)
        self._admission = PartyAdmission(self._party, self, self.clock, self._mark_changed)
        self._timer.ran.connect(self._before_sending)

    @property
    def plays(self) -> bool:
        return self._party.host_plays

    @property
    def guests(self) -> list[Member]:
        you = self.wall.party and self.wall.party.you
        return [member for member in self.wall.members if member.number != you]

    @property
    def guests_own_names(self) -> dict[int, str]:
        """By their numbers on the wall, which hides the name of a newcomer."""
        return {guest.number: guest.name for guest in self._party.guests}

    @property
    def guest_has_the_end(self) -> bool:
        return self._party.all_have_the_end

    def close(self) -> None:
        self._stop_listening()
        self._store.close()
        self._retrier.stop()
        results_are_saved = self.record.party and self._journal.saving
        if results_are_saved or self._party.rounds.stage is Stage.LOBBY:
            remove_guests_of(self._journal, self.record)
        super().close()

    @property
    def admission(self) -> PartyAdmission:
        return self._admission

    @property
    def _holds_between_boards(self) -> bool:
        """The standings stay until the codemaker is ready to place the next code."""
        return self._pace.waits_for_player and not self.plays

    def _before_sending(self) -> None:
        self._store.commit()

    def _add_own_offers(self, offers: Offers, task: Task) -> None:
        super()._add_own_offers(offers, task)
        stage, guests = self._party.rounds.stage, self._admission.players_at_start
        offers.withdraw(Reason.NOT_NOW_IN_PARTY, Action.RESIGN, *HOSTS_OWN)
        if not self.plays:
            offers.withdraw(Reason.NO_BOARD_TO_GIVE_UP, Action.GIVE_UP)
        if stage is Stage.OVER or self._listener is None:
            return
        offers.add(Action.REMOVE, warning=Reason.GUEST_IS_OUT)
        if stage is Stage.LOBBY:
            few = Illegal(Reason.TOO_FEW_GUESTS, low=PARTY_GUESTS[0])
            offers.add(Action.START, few if guests < PARTY_GUESTS[0] else None, is_default=True)
            if guests:
                offers.add(Action.LEAVE, warning=Reason.SENDS_GUESTS_AWAY)
            return
        offers.add(Action.END_PARTY, warning=Reason.PARTY_ENDS_FOR_ALL)
        if stage is Stage.ROUND:
            offers.add(Action.END_ROUND, warning=Reason.ROUND_ENDS_FOR_ALL)
        elif self.plays or task is Task.SUMMARY:
            offers.add(Action.NEXT_BOARD, is_default=True)

    def _handlers(self) -> Handlers:
        return super()._handlers() | {
            Action.START: self._admission.start,
            Action.NEXT_BOARD: self._party.next_round if self.plays else self._go_on,
            Action.END_ROUND: self._party.end_round,
            Action.END_PARTY: self._party.end,
        }

    def _remove(self, number: int, watcher: bool) -> None:
        if watcher:
            self._admission.remove_watcher(number)
        elif self._party.rounds.stage is not Stage.OVER:
            self._admission.remove_player(number)

    def _relay_changed(self) -> None:
        self._party.note_relay(is_down=self.relay.problem is not None)
        super()._relay_changed()

    def _hear(self, message: msg.FromTable) -> None:
        super()._hear(message)
        if isinstance(message, msg.Party):
            self._admission.turn_away_if_full()

    def _look_at_network(self) -> tuple[bool, list[OwnAddress]] | None:
        if self._party.rounds.stage is Stage.OVER:
            return None
        return False, labelled_addresses(self.place.address.host, self.place.address.port)

    def _listing(self) -> Listing | None:
        terms = self.terms if self._party.has_room else None
        return Listing(self.place.name, terms, party=True, watch=self.place.watchers)
