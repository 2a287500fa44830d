"""The game screen: what it shows of a session, and what clicks and keys do to one."""
