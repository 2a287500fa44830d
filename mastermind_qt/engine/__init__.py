"""Running a match: the table that referees it, the players' seats, parties and watchers.

Start with the pages at the top of `table` and `party`. It imports `protocol`, `solver` and `game`.
Time and connections are injected, so it has no Qt.
"""

import logging

# Otherwise Python prints warnings on stderr when the caller has set up no log.
logging.getLogger(__name__).addHandler(logging.NullHandler())
