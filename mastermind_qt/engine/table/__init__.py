"""The table referees one match: it checks each event, numbers it, and keeps the time.

Checking and numbering are simple. The time is not, so this page explains it. The messages are
in docs/protocol.md, and the numbers below are constants in `protocol/limits.py`.

The aim
-------
No try is lost to a slow link, a broken link or a frozen program. The table cannot tell those
from a player who is stalling, so it gives the benefit of the doubt on the turn clock, and keeps
a second account, *time away*, which both players see and which can lose the match.

Two clocks for each turn
------------------------
The table has the *deadline*. It starts when the table logs the event that opens the turn. Each
seat has its own *countdown*, which is what its player sees. It starts when that event arrives,
so a player on a slow link still gets a whole turn. When the two may have drifted apart, the
table sends its times in `Presence`. A seat adopts them, except that it never shortens its own
player's running countdown.

How a turn runs out
-------------------
The deadline alone never ends a turn, because a guess sent in time may still be on its way.
When a countdown reaches zero, the seat plays its player's draft if that is a legal new guess,
and otherwise sends `TimeUp`. The table logs `TimedOut` once it has `TimeUp` from both seats:

- The codebreaker's proves that no guess is on its way, since a connection keeps its order.
- The codemaker's proves that both players were connected, so the clock was rightly running.

A `TimeUp` that comes before the deadline is answered with the right time. A program that never
sends one gains little: any message that comes 10 s after the deadline counts as its `TimeUp`.

Silences are refunded
---------------------
Each end pings after 3 s with nothing to send. So a gap of more than 4.5 s means that the link
was down, though the table learns that only afterwards: from the next message, from the end of
the connection, or from a ping that says that the player has heard nothing (`unheard_ms`).

    last heard          deadline          heard again     new deadline
    ----|-------------------|------------------|-------------------|---->
        |<------------ refunded -------------->|

The table then *refunds* the gap: it moves each open turn's deadline later by that much, leaves
the turn at least 3 s, and forgets any `TimeUp`. No moment is refunded twice. While a seat is
empty the clocks are stopped, and the sessions hide the boards so that nobody thinks for free.

Time away, and claims
---------------------
Each refund is charged as time away to the player who was silent. So is the time for which their
seat is empty, and the lateness of a guess that comes more than 1 s after the deadline.

Some moves have no turn clock: choosing a code, marking, revealing, and starting a board. These
*owed moves* are timed too, or a codemaker could avoid a loss by never answering.

Too much time away, or a move owed for too long, lets the other player `Claim` the win
(docs/network.md has the limits). The table never forfeits an absent player unasked. An empty
seat or an owed move counts only while the other player is present and owes nothing, so nobody
can claim for a wait that they caused. For the same reason, after a restart it counts only once
both players have been back, and a host whose own network is down is charged in the guest's place.

The pause
---------
One player asks, and the other agrees. The clocks stop, each turn is left at least 3 s, and no
time away is counted. Either player ends the pause, after a count of 3 s. It is saved with the
match, so a restart does not end it.

Frozen programs
---------------
Both ends read `engine.clock.Clock`, which leaves out the time for which its program was frozen
or asleep. So a frozen table's deadlines wait, and it sends fresh times when it wakes. Its guests
will have hung up, and are not charged if they return within 10 s. A frozen guest's countdown
waits too, and the table sees an ordinary silence.

What a cheat can still gain
---------------------------
- An altered program can guess up to 1 s late for nothing, and up to 10 s late as time away.
- A player can pull the cable, or fake a silence, and go on thinking. That is time away too, and
  after 300 s of it in all the opponent may claim the win.
- A seat checks every event, but must believe the table about time. An altered host or server
  can therefore time a player out, or declare them absent.

The files
---------
table.py                 Receives messages, logs events, and drives the next four
turn_clocks.py           Deadlines, `TimeUp` and refunds
absence.py               Time away, owed moves and claims
pause.py                 Asking for a pause, and ending it
side_channel.py          Chat, live rows and the list of watchers, none of which is logged
lobby.py                 Pairs players, opens their tables, and returns seats by token
host_lobby.py            The same for a hosting player, who has one table
watcher_router.py        Finds the table that a watcher asked for
../player/countdown.py   The seat's countdown; `Seat._time_up` acts when it reaches zero
../heartbeat.py          Pings, and hanging up after 10 s of silence
../clock.py              Alarms, and noticing a freeze
"""
