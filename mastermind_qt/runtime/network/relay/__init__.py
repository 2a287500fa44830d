"""Reaching a distant friend through a magic-wormhole transit relay.

Both sides dial the relay, so neither router has to let anything in. Each names a token that follows
from the invitation, and the relay joins one connection from each side. The usual TLS then runs
through it, and inside that both prove the invitation (`protocol/proofs.py`). So the relay can read
nothing, and pose as neither.

The relay has three habits that this package works around:

- It says nothing until it has a pair. So a host cannot tell that it is listed, and a guest learns
  that the host is absent only by waiting.
- When it makes a pair, it hangs up on all others who wait with that token. So the host dials again
  at once, and so does each guest, after a random moment.
- It does not notice that a router has forgotten an idle connection. So the host replaces its
  waiting connection regularly, and a guest who is joined to a dead one dials again.

choice.py   Which relay is used
call.py     One connection that waits at the relay for its partner
host.py     Keeping a host reachable
guest.py    One attempt of a guest's to reach the host
"""
