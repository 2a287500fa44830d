"""Running a match: the table, the seats, the keeper of codes, the lobby and the clock.

It imports `protocol`, `solver` and `game`. Time and connections are injected, so it has no Qt.
"""
