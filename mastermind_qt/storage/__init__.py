"""Games on disk: the SQLite journal, its migrations, the history and exported files.

It imports `engine` and what lies below that, and no Qt.
"""
