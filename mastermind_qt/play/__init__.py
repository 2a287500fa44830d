"""Private. Running a match: the table, the seats and their messages, with no I/O and no Qt."""
