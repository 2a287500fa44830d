"""Private. The rules and the match machine: no time, randomness or I/O."""
