"""What a party adds to admission: starting with all who wait, giving a seat, removing a player."""

from collections.abc import Callable

from mastermind_qt.engine.admission import Admission, Host, Knock, Request
from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.party.party import Party
from mastermind_qt.protocol import messages as msg


class PartyAdmission(Admission):
    def __init__(
        self, party: Party, host: Host, clock: Clock, on_change: Callable[[], None]
    ) -> None:
        super().__init__(party, host, clock, on_change)
        self._party = party

    @property
    def players_at_start(self) -> int:
        """How many guests would play, if the party were started now."""
        knocks = (each for each in self.knocks if self.comes_in_at_start(each))
        return len(self._party.guests) + sum(not each.watching for each in knocks)

    def comes_in_at_start(self, knock: Knock) -> bool:
        """A removal is undone only by letting that one person in."""
        in_lobby = self._party.rounds.stage is msg.Stage.LOBBY
        return in_lobby and not self.was_removed(knock.name, knock.peer)

    def may_take_seat(self, request: Request) -> bool:
        return isinstance(request, msg.Hello) and self._party.away_guest(request.name) is not None

    def start(self) -> None:
        for knock in list(filter(self.comes_in_at_start, self.knocks)):
            self.admit(knock.number)
        # A party that starts with a number of guests may just have done so.
        if self._party.rounds.stage is msg.Stage.LOBBY:
            self._party.start()

    def admit(self, number: int, as_new: bool = False) -> None:
        for knock in self.knocks if not as_new else ():
            if knock.number == number and isinstance(knock.request, msg.Hello):
                self._party.give_away_seat(knock.name, knock.request.token)
        super().admit(number)

    def remove_player(self, number: int) -> None:
        for guest in [each for each in self._party.guests if each.number == number]:
            self._note_removal(guest.name, guest.token, guest.address)
            self._party.remove(guest)

    @property
    def _invitation_spares(self) -> bool:
        return super()._invitation_spares and self._party.rounds.stage is msg.Stage.LOBBY
