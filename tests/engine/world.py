"""Lobbies, tables and seats wired together in memory, by the real encoding, on a fake clock.

A program keeps nothing over a restart but the bytes on its disk.
"""

from dataclasses import replace

import msgspec

from mastermind_qt.engine.admission import Admission
from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.local_link import LocalLink
from mastermind_qt.engine.opening import new_token
from mastermind_qt.engine.player.seat import Seat
from mastermind_qt.engine.player.side_channel_state import SideChannelState
from mastermind_qt.engine.player.turn import turn_of
from mastermind_qt.engine.record import Place, Private, Record
from mastermind_qt.engine.table.host_lobby import HostLobby
from mastermind_qt.engine.table.lobby import Lobby
from mastermind_qt.engine.wall import Wall
from mastermind_qt.engine.watchers.seat import WatcherSeat
from mastermind_qt.game import machine
from mastermind_qt.game.setup import Maker, Setup, Terms
from mastermind_qt.protocol import codec
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.address import Address
from tests.engine.link import Link

SECRET, WRONG, OTHER = (0, 1, 2, 3), (0, 2, 4, 5), (7, 6, 5, 4)


class Disk:
    """A store for one program. While it is `full` it keeps nothing, as the journal would."""

    def __init__(self, program):
        self.files = {}
        self.full = False
        self.unsaved = {}
        self._program = program

    def make_room(self):
        self.full, unsaved, self.unsaved = False, self.unsaved, {}
        for record in unsaved:
            self.save(record)

    def save(self, record):
        if self.full:
            self.unsaved[record] = None
        elif self._program.step():
            record.id = record.id or max(self.files, default=0) + 1
            log = [codec.event_to_json(event) for event in record.events]
            setup = record.match and record.match.setup
            self.files[record.id] = msgspec.json.encode((record.seat, setup, record.private, log))

    def discard(self, record):
        self.files.pop(record.id, None)

    def read(self, number):
        kind = tuple[int, Setup | None, Private, list[codec.EventJson]]
        seat, setup, private, log = codec.decode(self.files[number], kind)
        events = [codec.event_from_json(each) for each in log]
        match = setup and machine.replay(setup, events)
        return Record(self, private, seat=seat, match=match, events=events, id=number)

    def latest(self):
        return self.read(max(self.files))


class Program:
    def __init__(self, world):
        self.world = world
        self.disk = Disk(self)
        self.alive = self.frozen = False
        self.stalled = False
        """It pings, and reads nothing."""
        self.lobby = self.handler = None

    @property
    def running(self):
        return self.alive and not self.frozen

    def start(self):
        self.clock = Clock(lambda: self.world.ms / 1000)
        self.alive = True

    def step(self):
        """Called before each write and each send, which happen only if it is still alive."""
        if self.alive:
            self.world.before_step()
        return self.alive

    def kill(self):
        self.alive = self.frozen = False
        self.disk.unsaved.clear()
        for link in self.world.links:
            link.lose(self)

    def quit(self):
        for link in self.world.links:
            link.say_goodbye(self)
        if self.handler:
            self.handler.close()
        self.kill()


class Server(Program):
    """It is the `MatchStore` of its own lobby."""

    def start(self):
        super().start()
        self.lobby = self.handler = Lobby(self, self.clock)

    def blank(self, token):
        return Record(self.disk)

    def find(self, token):
        records = [*self.disk.unsaved, *map(self.disk.read, self.disk.files)]
        return next((each for each in records if token in each.private.tokens.values()), None)

    def put_back(self, record):
        pass


class Guest(Program):
    remote = True

    def __init__(self, world, name):
        super().__init__(world)
        self.name = self.computer = name
        self.route = world.route
        self.link = self.refused = self._rematch = self.proposed = None
        self.allows_watchers = True
        self.offline = self.reads_summary = self.offered = False
        self.holds = {"up": 0, "down": 0}
        """Until when the network keeps back what this player sends, and is sent."""
        self.played_for_me = []
        self.shown = []
        """Every event that reached the screen, through all restarts."""

    def start(self):
        super().start()
        self.side_channel, self.wall = SideChannelState(self.clock), Wall(self.clock)
        self._take(self.disk.latest() if self.disk.files else self._ticket())

    def greet(self, say):
        record, self._say = self.record, say
        self.seat.connect(say)
        token, returning = record.private.token, record.match is not None
        asks = (
            self.name,
            token,
            "",
            self.world.terms,
            returning,
            self.allows_watchers,
        )
        say(msg.Hello(msg.GAME, msg.VERSION, *asks))

    def hear(self, message):
        if isinstance(message, msg.Refused):
            self.refused = msg.REFUSALS[message.reason]
        elif isinstance(message, msg.RematchOffered):
            self.offered = True
        elif isinstance(message, msg.Welcome) and self._rematch:
            self._take(self._rematch)
            self.seat.connect(self._say)
        elif isinstance(message, msg.Proposed):
            self.proposed = message
        elif isinstance(message, msg.RematchOff):
            self.offered, self.proposed = False, None
        elif isinstance(message, msg.Members | msg.Party):
            self.wall.hear(message)
        self.seat.receive(message)
        self.side_channel.hear(message, self.seat.match)

    def ask_rematch(self, terms=None, *, settle=True):
        self._rematch = self._rematch or self._ticket()
        self.seat.say(msg.Rematch(self._rematch.private.token, terms))
        if settle:
            self.world.settle()

    def tell_table(self, message):
        self.do(self._say, message)

    def want_pause(self, wanted=True):
        self.do(self.seat.say, msg.Pause(wanted))

    @property
    def heard(self):
        return [(said.name, said.text) for _, said in self.side_channel.numbered_lines]

    def do(self, move, *arguments):
        move(*arguments)
        self.world.settle()

    def place(self, code=SECRET):
        self.do(self.seat.place, self.turn.board, code)

    def guess(self, code):
        self.do(self.seat.guess, self.turn.board, code)

    def give_up(self):
        self.do(self.seat.give_up, self.turn.board)

    def claim(self):
        self.do(self.seat.say, msg.Claim())

    def send(self, event):
        """As an altered program might, past its own checks."""
        self.do(self.seat.say, msg.Act(codec.event_to_json(event)))

    @property
    def turn(self):
        return turn_of(self.seat, self.seat.match)

    @property
    def rows(self):
        return [row.guess for row in self.turn.board.rows]

    @property
    def outcome(self):
        return self.seat.match.outcome

    @property
    def seconds_left(self):
        deadline = self.seat.countdown.deadlines.get(self.turn.board.number)
        return deadline and round(deadline - self.clock.now(), 3)

    @property
    def seconds_kept(self):
        kept = self.seat.countdown.stopped.get(self.turn.board.number)
        return kept and round(kept, 3)

    @property
    def seconds_away(self):
        return [self.record.private.away_ms.get(seat, 0) / 1000 for seat in (0, 1)]

    @property
    def seconds_to_claim(self):
        return self.seat.claim_at and round(self.seat.claim_at - self.clock.now(), 3)

    def _ticket(self, **more):
        asks = self.name, self.world.terms, self.allows_watchers
        place = Place(not self.remote, Address(""), *asks, **more)
        record = Record(self.disk, Private(token=new_token(), place=place))
        record.save()
        return record

    def _take(self, record):
        self.record, self._rematch = record, None
        self.seat = Seat(
            record,
            self.clock,
            remote=self.remote,
            on_event=lambda event, _: self.alive and self.shown.append(event),
            on_played=self.played_for_me.append,
            delays_ready=lambda: self.reads_summary,
        )


class Watcher(Guest):
    """It keeps nothing, and so begins afresh at each connection."""

    def start(self):
        super().start()
        self.token = new_token()

    def greet(self, say):
        self._say = say
        say(msg.Watch(msg.GAME, msg.VERSION, self.name, "", "", self.token))

    def hear(self, message):
        if isinstance(message, msg.Welcome):
            self.disk.files.clear()
            self.record = Record(self.disk)
            self.seat = WatcherSeat(self.record, self.clock, remote=True)
        super().hear(message)


class AsHost:
    """What an `Admission` needs of its host."""

    def __init__(self, program):
        self._program, self.terms = program, program.world.terms

    @property
    def place(self):
        return self._program.record.place

    def keep_guest_list(self, guest_list):
        self._program.record.private.place = replace(self.place, guest_list=guest_list)
        self._program.record.save()


class Hosting(Guest):
    """A player whose program holds a table, and decides who comes in."""

    remote = False

    @property
    def knocks(self):
        return [knock.name for knock in self.handler.knocks]

    def admit(self, name, **options):
        [number] = (knock.number for knock in self.handler.knocks if knock.name == name)
        self.do(lambda: self.handler.admit(number, **options))

    def remove_watcher(self, name):
        [number] = (n for n, each in self.handler.watchers_own_names.items() if each == name)
        self.do(self.handler.remove_watcher, number)


class Host(Hosting):
    def start(self):
        super().start()
        self.lobby = HostLobby(self, self.clock, is_offline=lambda: self.offline)
        self.handler = Admission(self.lobby, AsHost(self), self.clock, lambda: None)
        self.greet(LocalLink(self.clock, self.handler.receive, self.hear).say)

    def blank(self, token):
        return self._rematch or self.record

    def find(self, token):
        return self.record if token in self.record.private.tokens.values() else None

    def put_back(self, record):
        pass


class World:
    """Red makes the first code, and either hosts or is the first to arrive at a server."""

    def __init__(self, where, route=msg.Route.THIS_COMPUTER, **terms):
        self.route = route
        """How the programs that are made from now on reach the table."""
        self.terms = replace(Terms(rounds=1, maker=Maker.ME), **terms)
        self.ms = 1_000_000
        self.before_step = lambda: None
        self.loses_unread = True
        """Whether what was sent and not yet read goes down with a connection."""
        self.links = []
        self.red = (Host if where == "host" else Guest)(self, "Red")
        self.blue = Guest(self, "Blue")
        self.owner = self.red if where == "host" else Server(self)
        self.programs = list(dict.fromkeys([self.owner, self.red, self.blue]))

    @property
    def guests(self):
        return [program for program in self.programs if program is not self.owner]

    @property
    def log(self):
        return self.owner.disk.latest().events

    def start(self, *programs):
        for program in programs or self.programs:
            program.start()
            self.settle()
        return self

    def add(self, kind, name, **attributes):
        """One more program, which connects at once."""
        self.programs.append(program := kind(self, name))
        vars(program).update(attributes)
        self.start(program)
        return program

    def stop(self, program, how="kill"):
        getattr(program, how)()
        self.settle()

    def unplug(self, guest):
        guest.offline = guest.link.cut = True
        self.settle()

    def plug_in(self, guest):
        guest.offline = False
        self.settle()

    def hold(self, guest, seconds, ways=("up", "down")):
        """The network goes silent, with nobody told. What was sent arrives afterwards."""
        for way in ways:
            guest.holds[way] = max(guest.holds[way], self.ms + round(1000 * seconds))

    def freeze(self, program, seconds):
        program.frozen = True
        self.wait(seconds)
        program.frozen = False
        self.settle()

    def wait(self, seconds):
        """Let time pass, waking each program just when it asked to be woken."""
        end = self.ms + round(1000 * seconds)
        while self.ms < end:
            waits = [each.clock.seconds_to_wait() for each in self.programs if each.running]
            steps = [max(1, int(1000 * wait)) for wait in waits if wait is not None]
            holds = (until for guest in self.guests for until in guest.holds.values())
            steps += (until - self.ms for until in holds if until > self.ms)
            self.ms += min([end - self.ms, *steps])
            self.settle()

    def settle(self):
        """Until nothing more happens at this instant."""
        busy = True
        while busy:
            for program in self.programs:
                if program.running:
                    program.clock.run_due()
            self.links = [link for link in self.links if link.open]
            # The newest first, which is the worst order in which a table can read them.
            busy = any(link.tend() for link in self.links[::-1]) or any(
                map(self._dial, self.guests)
            )
        for program in self.programs:
            if program.running:
                program.clock.seconds_to_wait()

    def _dial(self, guest):
        cut_off = guest.offline or getattr(self.owner, "offline", False)
        if guest.link or not (guest.running and self.owner.alive) or cut_off or guest.refused:
            return False
        if max(guest.holds.values()) > self.ms:
            return False
        guest.link = Link(guest, self.owner)
        self.links.append(guest.link)
        guest.greet(guest.link.say)
        return True
