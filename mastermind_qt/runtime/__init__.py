"""What both front ends drive: the ways of playing, sessions, offers, preferences and the log.

Every policy about what a player may do is here. It imports `storage` and what lies below that,
and QtCore and QtNetwork alone of Qt.
"""

import logging

# Otherwise Python prints warnings on stderr when the caller has set up no log.
logging.getLogger(__name__).addHandler(logging.NullHandler())
