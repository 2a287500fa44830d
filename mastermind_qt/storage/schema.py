"""The journal's tables, in format version 1."""

APPLICATION_ID = 0x4D4D4E44
VERSION = 1

TABLES = {
    "records": """(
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
    "events": """(
        record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
        number INTEGER NOT NULL,
        event TEXT NOT NULL,
        PRIMARY KEY (record, number)
    ) WITHOUT ROWID""",
    "private": """(
        record INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
        data TEXT NOT NULL
    )""",
    "tokens": """(
        token TEXT PRIMARY KEY,
        record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE
    ) WITHOUT ROWID""",
    # A row outlives its record, so that deleting a game gives no second attempt.
    "dailies": """(
        puzzle TEXT NOT NULL,
        day TEXT NOT NULL,
        record INTEGER REFERENCES records ON DELETE SET NULL,
        finished INTEGER NOT NULL,
        solved_in INTEGER,
        helped INTEGER NOT NULL,
        PRIMARY KEY (puzzle, day)
    ) WITHOUT ROWID""",
}
INDEXES = {
    # Partial, so that start-up reads no finished game and a move rewrites no index.
    "unfinished_records": "records (id) WHERE unfinished = 1",
    "tokens_by_record": "tokens (record)",
    "dailies_by_record": "dailies (record)",
}
STATEMENTS = (
    *(f"CREATE TABLE {name} {columns}" for name, columns in TABLES.items()),
    *(f"CREATE INDEX {name} ON {columns}" for name, columns in INDEXES.items()),
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)
