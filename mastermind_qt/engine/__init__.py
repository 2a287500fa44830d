"""Running a match: the table, the seats, the keeper of codes, the lobby and the clock.

It imports `protocol`, `solver` and `game`. Time and connections are injected, so it has no Qt.
"""

import logging

# Otherwise Python prints warnings on stderr when the caller has set up no log.
logging.getLogger(__name__).addHandler(logging.NullHandler())
