"""The journal's tables in format version 1. They never change: `migrations` builds on them."""

APPLICATION_ID = 0x4D4D4E44

# A file whose tables differ from its version's by more than white space is set aside as damaged.
STATEMENTS = (
    """CREATE TABLE records (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        match_id TEXT,
        seat INTEGER NOT NULL,
        origin TEXT NOT NULL,
        day TEXT,
        helped INTEGER NOT NULL,
        unfinished INTEGER NOT NULL,
        started REAL NOT NULL,
        updated REAL NOT NULL,
        ended REAL,
        summary TEXT,
        setup TEXT
    )""",
    """CREATE TABLE events (
        record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
        number INTEGER NOT NULL,
        event TEXT NOT NULL,
        PRIMARY KEY (record, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE private (
        record INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
        data TEXT NOT NULL
    )""",
    """CREATE TABLE tokens (
        token TEXT PRIMARY KEY,
        record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE
    ) WITHOUT ROWID""",
    # A row outlives its record, so that deleting a game gives no second attempt.
    """CREATE TABLE dailies (
        puzzle TEXT NOT NULL,
        day TEXT NOT NULL,
        record INTEGER REFERENCES records ON DELETE SET NULL,
        finished INTEGER NOT NULL,
        solved_in INTEGER,
        helped INTEGER NOT NULL,
        PRIMARY KEY (puzzle, day)
    ) WITHOUT ROWID""",
    # Partial, so that start-up reads no finished game and a move rewrites no index.
    "CREATE INDEX unfinished_records ON records (id) WHERE unfinished = 1",
    "CREATE INDEX tokens_by_record ON tokens (record)",
    "CREATE INDEX dailies_by_record ON dailies (record)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    "PRAGMA user_version = 1",
)
