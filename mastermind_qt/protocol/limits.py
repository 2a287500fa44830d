"""Times and sizes of network play. Each limit is well above real use."""

PING_SECONDS = 3.0
OVERDUE_SECONDS = 4.5
"""A longer silence means that a ping is missing. Its time is refunded to the turn clock."""
SILENCE_SECONDS = 10.0
"""A connection that is silent for this long is closed."""
GRACE_SECONDS = 1.0
"""A guess that is no later than this is put down to the network, and is not time away."""
RESUME_SECONDS = 3.0
"""The least that a turn has left after a break, so that the player can look at the board."""
CLAIM_SECONDS = 120.0
"""The win can be claimed after one absence of this length, or an automatic move this late."""
CLAIM_IN_ALL_SECONDS = 300.0
"""The win can also be claimed when a player's absences add up to this."""
IDLE_WARNING_SECONDS = 240.0
IDLE_SECONDS = 300.0
"""How long a player of a timed match may take over a move that has no clock."""
REJOIN_SECONDS = 1800.0
"""For how long Join at a server leads back to an unfinished match, and not to a new one."""
CONNECT_SECONDS = 8.0
NEXT_ADDRESS_SECONDS = 0.25
RETRY_SECONDS = 1.0
RETRY_CONNECT_SECONDS = 3.5
HELLO_SECONDS = 10.0

LINE_BYTES = 4096
# Well under `LINE_BYTES`, since the table relays each act inside a longer message.
ACT_BYTES = 1024
NESTING = 8
ROOM_LENGTH = 32
MESSAGES_A_SECOND = 200
# The longest log, 40 boards of 30 tries, is under 3,800 events and 400 kB, and is sent at once.
MESSAGE_BURST = 4000
QUEUED_BYTES = 1 << 20
EMPTY_TABLE_SECONDS = 300.0
EMPTY_TABLES = 1000
CONNECTIONS = 5000
HOST_CONNECTIONS = 128
CONNECTIONS_PER_ADDRESS = 200
HOST_CONNECTIONS_PER_ADDRESS = 64

# Chat, live rows, pauses and watchers. A table drops whatever goes past these limits.
LINES_A_SECOND = 1
LINE_BURST = 5
LINES_HELD = 50
"""How many lines of chat are kept for a player who is away, or may not read them yet."""
DRAFTS_A_SECOND = 30
PAUSE_COUNT_SECONDS = 3.0
REMATCH_OFFERS = 100
WATCHERS = 20
WATCHERS_A_SECOND = 2
WATCHER_RETRY_SECONDS = 120.0

# Knocking at a host
KNOCKS = 50
KNOCK_NEWS_SECONDS = 0.1
"""The host's screen follows the knocks no more often, so that a flood of them delays no move."""
PASSES = 200
"""How many of those who were let in are remembered, so that they need not knock again."""
REMOVALS = 200
NOBODY_CAME_SECONDS = 45.0
"""After this long with no visitor, a host is told about its firewall."""

# Through a relay
UNPROVED_CONNECTIONS = 48
"""Of a host's connections, those that a relay may use up before any proves the invitation."""
RELAYED_GREETING_SECONDS = 4.0
"""A relay may pair a guest with a connection that the host has lost, so the guest waits less."""

# A party
WALL_SECONDS = 0.1
MEMBERS_A_LINE = 8
DROPPED_SECONDS = 5.0
"""For how long a round that the others have finished waits for a player who has dropped out."""

# What the dedicated server keeps of matches that nobody is at
KEPT_DAYS = 7
KEPT_MATCHES = 10_000

# Looking for nearby matches
SEARCH_SECONDS = 1.0
SEARCH_ROUNDS = 3
"""How many searches a table may leave unanswered before it is dropped from the list."""
DATAGRAM_BYTES = 512
ANSWERS_A_SECOND = 200
NEARBY = 100
