"""Games on disk: the SQLite journal, its migrations, the history and exported files.

It imports `engine` and what lies below that, and no Qt.
"""

import logging

# Otherwise Python prints warnings on stderr when the caller has set up no log.
logging.getLogger(__name__).addHandler(logging.NullHandler())
