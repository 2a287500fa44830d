"""A party at its host: who is there, and when a round ends. The package's page has the design."""

import itertools
from collections.abc import Callable
from typing import Protocol

from mastermind_qt.engine import handshake
from mastermind_qt.engine.chat import Chat, Players
from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.party.member import Member, on_wall
from mastermind_qt.engine.party.newcomers import Newcomers
from mastermind_qt.engine.party.rounds import Rounds, party_setup
from mastermind_qt.engine.party_results import PartyResults, final_standings
from mastermind_qt.engine.record import Record, guest_log, placing_in
from mastermind_qt.engine.table.table import Table
from mastermind_qt.engine.wall import WallSender
from mastermind_qt.engine.watchers.group import WatcherGroup
from mastermind_qt.game.events import Ending
from mastermind_qt.game.machine import PARTY_CLOSED, REMOVAL
from mastermind_qt.game.parsing.words import likeness
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.setup import PARTY_GUESTS, PARTY_MAKER, PARTY_SEAT, Maker, unlike
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Peer, Stage

# The name in the unused seat of the host's own log. No screen shows it.
_PLACEHOLDER_NAME = "Party"


class GuestStore(Protocol):
    def blank(self, token: str) -> Record: ...

    def all(self) -> list[Record]:
        """The guests' records, in the order of their arrival."""


class Party:
    def __init__(
        self, host_record: Record, store: GuestStore, clock: Clock, on_guests: Callable[[], None]
    ) -> None:
        """`on_guests` is called when a guest arrives, leaves, or confirms the end of the log."""
        assert host_record.place is not None
        self.rounds = Rounds(host_record)
        self._host_record, self._place = host_record, host_record.place
        self._store = store
        self._clock = clock
        self._on_guests = on_guests
        self._numbers = itertools.count()
        self._host = Member(next(self._numbers), host_record.place.name, host_record.private.token)
        self._guests: list[Member] = []
        self._by_peer: dict[Peer, Member] = {}
        self._relay_is_down = False
        self._watchers = WatcherGroup(clock)
        self._newcomers = Newcomers()
        self._chat = Chat(clock, self._watchers)
        self._wall = WallSender()
        self._wall_alarm, self._wall_due = Alarm(clock, self._send_wall), False
        self._round_alarm = Alarm(clock, self._check_round)
        if host_record.match:
            self._host.table = self._table_for(host_record)
            for record in store.all():
                # A log that was rescued from a damaged file may have lost its token.
                token = record.private.tokens.get(0, "")
                guest = self._new_guest(record.playing.setup.names[0], token)
                guest.table = self._table_for(record)
            self._sync_all()

    @property
    def host_plays(self) -> bool:
        return self._place.terms.maker is not Maker.ME

    @property
    def guests(self) -> list[Member]:
        return [guest for guest in self._guests if not guest.gone]

    @property
    def has_room(self) -> bool:
        rounds_left = self.rounds.begun < self._place.terms.rounds
        open_ = rounds_left and self.rounds.stage is not Stage.OVER
        return open_ and len(self.guests) < PARTY_GUESTS[-1]

    @property
    def all_have_the_end(self) -> bool:
        return all(guest.has_the_end for guest in self.guests if guest.peer)

    def away_guest(self, name: str) -> Member | None:
        away = (each for each in self.guests if each.is_away)
        return next((each for each in away if likeness(each.name) == likeness(name)), None)

    def note_relay(self, *, is_down: bool) -> None:
        """While the host cannot reach the relay, a round waits for the guests who need it."""
        if self._relay_is_down and not is_down:
            for guest in (each for each in self._guests if each.route is msg.Route.RELAY):
                guest.awaited_until = self._clock.now() + limits.SILENCE_SECONDS
        self._relay_is_down = is_down
        self._round_alarm.set_in(0)

    # What the host does

    def start(self) -> None:
        terms, name = self._place.terms, self._place.name
        if self.host_plays:
            self._host_record.begin(
                party_setup(terms, name, unlike([name], _PLACEHOLDER_NAME)), PARTY_SEAT
            )
        else:
            self._host_record.begin(party_setup(terms, _PLACEHOLDER_NAME, name), PARTY_MAKER)
        self._host.table = self._table_for(self._host_record)
        self._sit(self._host)
        for guest in self._guests:
            self._give_table(guest)
            self._sit(guest)
        if self.host_plays:
            self.rounds.draw_code()
        self._sync_all()

    def next_round(self) -> None:
        """Start a round with a random code. A host who places codes uses their seat instead."""
        self.rounds.draw_code()
        self._sync_all()

    def end_round(self) -> None:
        assert self._host.table is not None
        self.rounds.sync(self._host.table, ending=True)
        self._sync_all()
        self._chat.release_held(self._listeners)

    def end(self) -> None:
        assert self._host.table is not None
        if self.rounds.stage is Stage.ROUND:
            self.end_round()
        if self.rounds.stage is not Stage.OVER:
            self._host.table.announce(PARTY_CLOSED)
            self._sync_all()

    def give_away_seat(self, name: str, token: str) -> None:
        """If the guest of this name is away, this token holds their seat in the place of theirs."""
        if (guest := self.away_guest(name)) and guest.table:
            guest.token, guest.table.record.private.tokens = token, {0: token}
            guest.table.record.save()

    def remove(self, guest: Member) -> None:
        self._chat.unsay(guest.number, self._shown_names()[guest], self._listeners)
        if guest.table and not guest.table.match.outcome:
            guest.table.announce(REMOVAL)
        if guest.peer:
            self._turn_away(guest.peer, Unavailable(Reason.REMOVED))

    # What an `Admission` asks: the `Hosted` interface

    @property
    def watchers(self) -> dict[Peer, str]:
        names = self._shown_names() if self._watchers.names else {}
        return {peer: names[peer] for peer in self._watchers.names}

    def has_seat_for(self, token: str) -> bool:
        return any(guest.token == token for guest in self._guests)

    def check_room(self, peer: Peer, request: msg.Hello | msg.Watch) -> None:
        if isinstance(request, msg.Hello) and not self.has_room:
            raise handshake.full(watchable=self._place.watchers)

    def remove_watcher(self, peer: Peer) -> None:
        self._chat.unsay(peer, self._shown_names()[peer], self._listeners)
        self._turn_away(peer, Unavailable(Reason.REMOVED))

    def knows(self, peer: Peer) -> bool:
        return peer in self._by_peer or peer in self._watchers.names

    def receive(self, peer: Peer, message: msg.FromPlayer) -> None:
        try:
            if member := self._by_peer.get(peer):
                self._from_member(member, message)
            else:
                self._from_other(peer, message)
        except Unavailable as refusal:
            self._turn_away(peer, refusal)

    def leave(self, peer: Peer, reason: Reason = Reason.CLOSED) -> None:
        if self._watchers.names.pop(peer, None):
            self._chat.forget(peer)
        if member := self._by_peer.pop(peer, None):
            member.peer, member.awaited_until = None, self._clock.now() + limits.DROPPED_SECONDS
            if member.table:
                member.table.vacate(member.table.record.seat)
                if reason in msg.GARBLED:
                    member.table.forfeit(PARTY_SEAT, Ending.NONSENSE, reason)
            self._forget_if_left(member)
        self._schedule_update()

    def close(self) -> None:
        self._wall_alarm.close()
        self._round_alarm.close()
        self._by_peer.clear()
        for member in (self._host, *self._guests):
            if member.table:
                member.table.close()

    def _from_member(self, member: Member, message: msg.FromPlayer) -> None:
        handshake.check_length(message)
        table = member.table
        if isinstance(message, msg.Say) and member.knows_code and not message.reaction:
            self._chat.hold(member.number, self._shown_names()[member], message, member.peer)
        elif isinstance(message, msg.Say):
            name = self._shown_names()[member]
            self._chat.from_player(member.number, name, message, self._listeners)
        elif isinstance(message, msg.Hello | msg.Watch):
            raise Unavailable(Reason.NONSENSE)
        elif isinstance(message, msg.Done):
            member.has_the_end = True
            self._on_guests()
        elif table and isinstance(message, msg.Act | msg.TimeUp | msg.Ping):
            table.receive(table.record.seat, message)
            if member is self._host and not self.host_plays:
                self._sync_all()
            else:
                self.rounds.sync(table)

    def _from_other(self, peer: Peer, message: msg.FromPlayer) -> None:
        watching = peer in self._watchers.names
        if isinstance(message, msg.Hello | msg.Watch) and not watching:
            if isinstance(message, msg.Hello):
                self._admit(peer, message)
            else:
                self._admit_watcher(peer, message)
            self._schedule_update()
        elif isinstance(message, msg.Say) and watching:
            self._chat.from_watcher(peer, self._shown_names()[peer], message)
            self._schedule_update()
        elif not isinstance(message, msg.Ping | msg.Goodbye):
            raise Unavailable(Reason.NONSENSE)

    def _admit(self, peer: Peer, hello: msg.Hello) -> None:
        known = (each for each in self._guests if each.token == hello.token)
        member = next(known, None) if peer.remote else self._host
        if member is None:
            member = self._let_in(peer, hello)
        handshake.check_newer(peer, member.peer)
        if not any(guest.peer for guest in self._guests):
            # The host was closed or cut off, and the others are on their way back too.
            for guest in self._guests:
                guest.awaited_until = self._clock.now() + limits.SILENCE_SECONDS
        if member.peer:
            del self._by_peer[member.peer]
            if member.table is None:
                member.peer.refuse(Reason.REPLACED)
        member.peer, self._by_peer[peer] = peer, member
        member.address, member.route = peer.address, peer.route
        if member.table:
            self._sit(member)
        if member.gone:
            raise Unavailable(Reason.REMOVED)
        self._show_wall(peer)
        if member.table is None:
            # The wall goes first, so that the guest knows that this is a party's lobby and not a
            # wait for an opponent.
            peer.send(msg.Waiting())
        self._chat.catch_up(member.number, peer)
        if self.rounds.stage is Stage.LOBBY and len(self._guests) == self._place.starts_with:
            self.start()

    def _let_in(self, peer: Peer, hello: msg.Hello) -> Member:
        if hello.returning:
            raise Unavailable(Reason.UNKNOWN_MATCH)
        name = handshake.name_of(hello)
        self.check_room(peer, hello)
        taken = [each.name for each in (self._host, *self.guests)]
        guest = self._new_guest(unlike(taken, name), hello.token)
        if self._host_record.match:
            self._give_table(guest)
        return guest

    def _admit_watcher(self, peer: Peer, watch: msg.Watch) -> None:
        self._watchers.admit(peer, handshake.name_of(watch))
        self._show_wall(peer)
        peer.send(msg.Waiting())

    def _turn_away(self, peer: Peer, refusal: Unavailable) -> None:
        self.leave(peer, refusal.reason)
        peer.refuse(refusal.reason, **refusal.values)

    def _new_guest(self, name: str, token: str) -> Member:
        self._guests.append(Member(next(self._numbers), name, token))
        self._on_guests()
        return self._guests[-1]

    def _forget_if_left(self, guest: Member) -> None:
        """Delete a guest who left before their first round, with their record."""
        outcome = guest.table and guest.table.match.outcome
        if guest.table is None or (outcome and outcome.ending is Ending.LEFT):
            self._guests.remove(guest)
            self._on_guests()
            self._chat.forget(guest.number)
            if guest.table:
                guest.table.close()
                guest.table.record.discard()

    def _give_table(self, guest: Member) -> None:
        record = self._store.blank(guest.token)
        record.private.tokens, record.private.first_round = {0: guest.token}, self.rounds.begun
        record.begin(party_setup(self._place.terms, guest.name, self._place.name), PARTY_SEAT)
        guest.table = self._table_for(record)
        self.rounds.sync(guest.table)

    def _table_for(self, record: Record) -> Table:
        return Table(record, self._clock, lambda _: self._schedule_update())

    def _sit(self, member: Member) -> None:
        if member.peer and member.table:
            member.table.sit(member.table.record.seat, member.peer)

    # The rounds and the wall

    @property
    def _players(self) -> list[Member]:
        return [self._host] * self.host_plays + self.guests

    @property
    def _listeners(self) -> Players:
        return {each.number: each.peer for each in (self._host, *self.guests)}

    def _shown_names(self) -> dict[Member | Peer, str]:
        members = [self._host, *self._guests]
        return self._newcomers.names(self.rounds, members, self._watchers.names)

    def _sync_all(self) -> None:
        for member in (self._host, *self._guests):
            if member.table:
                self.rounds.sync(member.table)
        self._keep_results()
        # At once, so that each round's standings are seen before the next begins.
        self._send_wall()
        self._schedule_update()

    def _keep_results(self) -> None:
        """Once the party is over, save the standings and the guests' logs in the host's record."""
        host_record = self._host_record
        if self.rounds.stage is not Stage.OVER or host_record.party:
            return
        guests = [guest.table.record for guest in self._guests if guest.table]
        standings = final_standings(
            host_record.playing, host_record.seat, [each.playing for each in guests]
        )
        host_record.private.party = PartyResults(standings, [guest_log(each) for each in guests])
        host_record.private.placing, host_record.private.guests = (
            placing_in(standings, self._place.name),
            [],
        )
        host_record.save()

    def _schedule_update(self) -> None:
        self._round_alarm.set_in(0)
        if not self._wall_due:
            self._wall_due = True
            self._wall_alarm.set_in(limits.WALL_SECONDS)

    def _check_round(self) -> None:
        """End the round if nobody is left to wait for."""
        if self.rounds.stage is Stage.OVER:
            self._keep_results()
            self._chat.release(self._listeners)
        if self.rounds.stage is not Stage.ROUND:
            return
        cracking = [member for member in self._players if member.cracking]
        cut_off = cracking and not any(guest.peer for guest in self.guests)
        need_relay = self._relay_is_down and any(each.route is msg.Route.RELAY for each in cracking)
        if cut_off or need_relay or any(member.peer for member in cracking):
            return
        until = max((member.awaited_until for member in cracking), default=0.0)
        if until > self._clock.now():
            self._round_alarm.set(until)
        else:
            self.end_round()

    def _show_wall(self, newcomer: Peer) -> None:
        self._wall.greet(newcomer, *self._wall_now(), self._number_of(newcomer))

    def _send_wall(self) -> None:
        self._wall_due = False
        peers = (*self._by_peer, *self._watchers.names)
        self._wall.send({peer: self._number_of(peer) for peer in peers}, *self._wall_now())

    def _number_of(self, peer: Peer) -> int | None:
        member = self._by_peer.get(peer)
        return member.number if member and (self.host_plays or peer.remote) else None

    def _wall_now(self) -> tuple[msg.Party, list[msg.Member], msg.Audience]:
        rounds, players = self.rounds, self._players
        numbers = tuple(member.number for member in players)
        done, code, names = rounds.done, rounds.shown_code, self._shown_names()
        return (
            msg.Party(self._place.name, self._place.terms, rounds.stage, done, numbers, None, code),
            on_wall(players, [names[each] for each in players], done, rounds.begun - 1),
            msg.Audience(tuple(names[each] for each in self._watchers.names)),
        )
