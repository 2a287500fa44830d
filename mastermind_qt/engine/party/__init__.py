"""A party: up to 40 guests crack the same code at once, round after round.

This package runs only at the host. The messages are in docs/protocol.md, under "A party".

One ordinary match for each player
----------------------------------
The match machine knows only two seats, and a party does not change that. Each player has a
`Table` and a log of their own, with one board for each round. The player is the codebreaker, in
seat 0. Nobody is connected to a guest's seat 1: the party makes the codemaker's moves there.

    the host's log (and the codes) --sync--> Ann's log --+
                                   --sync--> Bob's log --+--> the wall --> every screen

So a guest's program plays, saves, reconnects and audits the reveal just as in a duel. It is sent
no other guest's log, so it cannot learn their guesses.

The host's log leads
--------------------
The host has such a log too. A host who plays sits in its seat 0, and the codes are drawn at
random. A host who places the codes sits in its seat 1, opposite a placeholder who never guesses.
Either way the host's record holds the codes, and the stage of the party is read from it:

    LOBBY     the host's log has not begun
    ROUND     it holds more codes than it has finished boards
    BETWEEN   it has finished a board for each code
    OVER      its match has an outcome

`Rounds.sync` compares one log with the host's, and adds the events that it lacks: it commits to
the round's code, marks a guess, and, once the round is over, stops the board and reveals. It is
safe to call at any time, and that one function covers three cases:

- In play, it answers each guess.
- For a latecomer, it opens and stops the rounds that they missed. They play from the next one.
- After a crash, it finishes whatever was half done. A round is ended in the host's log first, so
  a guest's log can only be behind.

When a round ends
-----------------
A round ends when the host says so, or when nobody who is connected is still cracking. A guest
who dropped out while cracking is waited for until they have been gone for 5 s. If no guest at
all is connected, the fault is probably the host's, so the round waits for the first to return,
and then 10 s for the rest.

Until then the code is revealed to nobody, not even to a guest who is out of tries. One who has
cracked it knows it anyway, so the text that they type in the chat is held until the round ends.

Each table keeps its own turn clock, as `engine.table` explains, but waits for only one `TimeUp`.
There are no pauses or claims: the host can end the round, or remove a guest.

The wall
--------
The wall shows everybody's marks, points and time, and never a guess. It is worked out from the
logs, and only the members who have changed are sent. Changes are gathered for 0.1 s, but a new
stage is sent at once. When the party is over, the standings and every guest's log are copied
into the host's record, and the party's own file is no longer needed.

What a cheat can still gain
---------------------------
A guest audits only their own log, and must believe the wall. The codes are on the host's
computer, so an altered host who plays could look at them. With no claims, nothing but the host
limits the time that an altered guest gains by faking silences.

The files
---------
party.py                         Seats guests and watchers, routes messages, and ends rounds
rounds.py                        The stage, and `sync`
member.py                        One player: their connection, table and entry on the wall
newcomers.py                     Hiding the names of those who arrive during a round
admission.py                     Who is let in, with ../admission.py
../wall.py                       Sending the wall, and rebuilding it at each screen
../party_results.py              Points, times and the final standings
../../storage/party_journal.py   The party's own file, which has the guests' records
"""
