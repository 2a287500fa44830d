"""A party in memory: the real host and seats, on the fake clock and links of `World`."""

from mastermind_qt.engine.local_link import LocalLink
from mastermind_qt.engine.party.admission import PartyAdmission
from mastermind_qt.engine.party.party import Party
from mastermind_qt.engine.record import Record
from mastermind_qt.game.setup import Maker
from tests.engine.world import AsHost, Disk, Guest, Hosting, World


class PartyHost(Hosting):
    """It is the `GuestStore` of its own party."""

    def __init__(self, world, name):
        super().__init__(world, name)
        self.guest_disk = Disk(self)

    def start(self):
        super().start()
        self.lobby = self.party = Party(self.record, self, self.clock, lambda: None)
        self.handler = PartyAdmission(self.party, AsHost(self), self.clock, lambda: None)
        self.greet(LocalLink(self.clock, self.handler.receive, self.hear).say)

    def remove(self, name):
        [number] = (guest.number for guest in self.party.guests if guest.name == name)
        self.do(self.handler.remove_player, number)

    def blank(self, token):
        return Record(self.guest_disk)

    def all(self):
        return [self.guest_disk.read(number) for number in self.guest_disk.files]

    def log_of(self, guest):
        [record] = [each for each in self.all() if each.playing.setup.names[0] == guest.name]
        return record.events

    def _ticket(self):
        return super()._ticket(party=True)


class PartyWorld(World):
    def __init__(self, guests=("Blue", "Green"), maker=Maker.ME, **terms):
        super().__init__("host", maker=maker, **terms)
        self.owner = self.red = PartyHost(self, "Red")
        self.players = [Guest(self, name) for name in guests]
        self.blue = self.players[0]
        self.programs = [self.owner, *self.players]

    def open(self):
        """Everybody has arrived, and the host has started the party."""
        self.start()
        self.red.do(self.red.handler.start)
        return self

    def standings(self, program=None):
        self.wait(0.2)
        return [(s.member.name, s.member.points) for s in (program or self.red).wall.standings]
