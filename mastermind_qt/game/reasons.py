"""Every reason that the program gives for saying no, or for warning first."""

from enum import Enum


def QT_TRANSLATE_NOOP(_context: str, text: str) -> str:  # noqa: N802
    """Marks a text for Qt's translation tools, which find it by this name, without Qt."""
    return text


class Reason(Enum):
    """Each value is the English wording: a clause, which can follow "Sorry," or stand alone."""

    NOTHING_TYPED = QT_TRANSLATE_NOOP("Reason", "nothing was typed")

    # Codes
    DIGITS_NEEDED = QT_TRANSLATE_NOOP("Reason", "{holes} digits are needed")
    COLOURS_NEEDED = QT_TRANSLATE_NOOP("Reason", "{holes} colours are needed")
    NOT_A_DIGIT = QT_TRANSLATE_NOOP("Reason", "{text} is not a digit")
    NOT_A_COLOUR = QT_TRANSLATE_NOOP("Reason", "{text} is not a colour")
    WHICH_COLOUR = QT_TRANSLATE_NOOP("Reason", "{text} could be {colour} or {other_colour}")
    COUNT_OR_COLOUR = QT_TRANSLATE_NOOP(
        "Reason", "{text} could be a count or a colour, so name each peg"
    )
    DIGIT_RANGE = QT_TRANSLATE_NOOP("Reason", "the digits are 0 to {last}")
    COLOUR_RANGE = QT_TRANSLATE_NOOP("Reason", "the colours are 1 to {last}")
    DIGIT_TWICE = QT_TRANSLATE_NOOP("Reason", "{key} is there twice")
    COLOUR_TWICE = QT_TRANSLATE_NOOP("Reason", "{key} ({colour}) is there twice")
    LEADING_ZERO = QT_TRANSLATE_NOOP("Reason", "the code may not begin with {key}")

    # Marks
    TWO_COUNTS_NEEDED = QT_TRANSLATE_NOOP("Reason", "two counts are needed, such as 1 2")
    NOT_A_COUNT = QT_TRANSLATE_NOOP("Reason", "{text} is not a count or a kind of mark")
    MISPLACED_NOT_SAID = QT_TRANSLATE_NOOP(
        "Reason",
        "this does not say how many are misplaced; give exact, then misplaced, such as 1 2",
    )
    EXACT_NOT_SAID = QT_TRANSLATE_NOOP(
        "Reason", "this does not say how many are exact; give exact, then misplaced, such as 1 2"
    )
    TOTAL_OR_PART = QT_TRANSLATE_NOOP(
        "Reason",
        "one of these counts may include the other; give exact, then misplaced, such as 1 2",
    )
    SWAPPED_COLOURS = QT_TRANSLATE_NOOP(
        "Reason",
        "your preferences swap black and white, so either could be exact; give two counts, exact "
        "first",
    )
    SAME_COUNT_TWICE = QT_TRANSLATE_NOOP("Reason", "both counts are for the same kind of mark")
    UNKNOWN_SIGNS = QT_TRANSLATE_NOOP(
        "Reason", "these signs are not known; give exact, then misplaced, such as 1 2"
    )
    AMBIGUOUS_SIGNS = QT_TRANSLATE_NOOP(
        "Reason",
        "that is ambiguous, since books disagree on which sign is exact; give two counts, exact "
        "first",
    )
    NEGATIVE_COUNT = QT_TRANSLATE_NOOP("Reason", "a count cannot be negative")
    TOO_MANY_MARKS = QT_TRANSLATE_NOOP("Reason", "that is more marks than holes")
    IMPOSSIBLE_MARKS = QT_TRANSLATE_NOOP("Reason", "no guess can earn that")

    # Rules and terms
    HOLES_RANGE = QT_TRANSLATE_NOOP("Reason", "a code has {low} to {high} holes")
    SYMBOLS_RANGE = QT_TRANSLATE_NOOP("Reason", "a game has {low} to {high} symbols")
    TRIES_RANGE = QT_TRANSLATE_NOOP("Reason", "a board has {low} to {high} tries, or no limit")
    TOO_FEW_SYMBOLS = QT_TRANSLATE_NOOP(
        "Reason", "without repeats, {holes} holes need at least {holes} symbols"
    )
    ROUNDS_RANGE = QT_TRANSLATE_NOOP("Reason", "a match has {low} to {high} rounds")
    CLOCK_RANGE = QT_TRANSLATE_NOOP(
        "Reason", "a turn lasts {low} to {high} seconds, or has no clock"
    )
    TIE_BREAK_NEEDS_PEOPLE = QT_TRANSLATE_NOOP("Reason", "only two people can break a tie by time")
    AT_ONCE_NEEDS_NETWORK = QT_TRANSLATE_NOOP(
        "Reason", "only a network match is played both at once"
    )
    NAME_LENGTH = QT_TRANSLATE_NOOP("Reason", "a name has 1 to {high} characters")
    NAME_UNSEEN = QT_TRANSLATE_NOOP("Reason", "a name needs something that can be seen")
    GAME_NUMBER_RANGE = QT_TRANSLATE_NOOP("Reason", "a game number is {low} to {high}")
    GAME_TAG = QT_TRANSLATE_NOOP("Reason", "the rules before the number in {text} are mistyped")
    MISTYPED_FRIENDS_CODE = QT_TRANSLATE_NOOP(
        "Reason",
        "the friend's code {text} has a wrong or missing letter. Compare it with their message, "
        "or paste it",
    )
    NOTHING_PASTED = QT_TRANSLATE_NOOP(
        "Reason", "the clipboard has no game number, puzzle, friend's code or invitation"
    )

    # Moves
    BREAKS_ROW = QT_TRANSLATE_NOOP(
        "Reason", "in strict play a guess must fit every row, and this one breaks row {row}"
    )
    BREAKS_CLUE = QT_TRANSLATE_NOOP("Reason", "that breaks clue {row}")
    TOO_MANY_ROWS = QT_TRANSLATE_NOOP("Reason", "the assistant follows at most {most} rows")
    BAD_PASTED_LINE = QT_TRANSLATE_NOOP(
        "Reason", "nothing was added, because of line {line}: {cause}"
    )
    NO_OTHER_BOARD = QT_TRANSLATE_NOOP("Reason", "no other board is kept for these rules")
    NO_ROW = QT_TRANSLATE_NOOP("Reason", "there is no row {row}")
    NO_CHANGE_TO_UNDO = QT_TRANSLATE_NOOP("Reason", "there is no change to take back")
    OUT_OF_TURN = QT_TRANSLATE_NOOP("Reason", "that move is out of turn")
    TOO_LATE = QT_TRANSLATE_NOOP("Reason", "that move came too late")
    NO_SUCH_ROW = QT_TRANSLATE_NOOP("Reason", "row {row} has no marks to correct")
    MALFORMED = QT_TRANSLATE_NOOP("Reason", "it could not be read ({text})")

    # Why an action is not offered, or is blocked
    NOT_GUESSING = QT_TRANSLATE_NOOP("Reason", "hints are for your turn to guess")
    NO_HELP = QT_TRANSLATE_NOOP("Reason", "there is no help in a match between two people")
    NO_REVIEW_YET = QT_TRANSLATE_NOOP(
        "Reason", "a match between two people is reviewed only when it is over"
    )
    NOTHING_TO_REVIEW = QT_TRANSLATE_NOOP("Reason", "that game has no finished board to review")
    NOTHING_TO_RETRY = QT_TRANSLATE_NOOP("Reason", "that game has no board to retry")
    NOT_BEGUN = QT_TRANSLATE_NOOP("Reason", "the match has not begun")
    NOT_MARKING = QT_TRANSLATE_NOOP("Reason", "that is for when you mark the guesses yourself")
    NO_SINGLE_SLIP = QT_TRANSLATE_NOOP("Reason", "there is no single slip to play on from")
    NOT_CRACKING = QT_TRANSLATE_NOOP("Reason", "notes are for the code that you are cracking")
    NO_BOARD_TO_GIVE_UP = QT_TRANSLATE_NOOP("Reason", "you have no code to crack")
    NO_PAUSE = QT_TRANSLATE_NOOP("Reason", "a party cannot be paused")
    PAUSED = QT_TRANSLATE_NOOP("Reason", "the game is paused")
    NO_CLAIM = QT_TRANSLATE_NOOP("Reason", "there is no win to claim")
    CLAIM_LATER = QT_TRANSLATE_NOOP("Reason", "you can claim the win in {time}")
    CLAIM_AFTER_MOVE = QT_TRANSLATE_NOOP(
        "Reason", "you cannot claim the win while the next move is yours"
    )
    CLOCK_STOPPED = QT_TRANSLATE_NOOP("Reason", "the turn goes on when you are both back")
    NO_REMATCH = QT_TRANSLATE_NOOP("Reason", "only a match has a rematch")
    NO_OPEN_GAME = QT_TRANSLATE_NOOP("Reason", "no game is open")
    NOT_A_MATCH = QT_TRANSLATE_NOOP("Reason", "only a match can be resigned")
    GAME_NOT_OVER = QT_TRANSLATE_NOOP("Reason", "the game is not over yet")
    MATCH_NOT_OVER = QT_TRANSLATE_NOOP("Reason", "the match is not over yet")
    NOT_RECONNECTING = QT_TRANSLATE_NOOP("Reason", "that is for finding a host who has moved")
    AWAITING_MARKS = QT_TRANSLATE_NOOP("Reason", "waiting for the marks")
    COMPUTER_THINKING = QT_TRANSLATE_NOOP("Reason", "the computer is thinking")
    OPPONENT_LEFT = QT_TRANSLATE_NOOP("Reason", "{name} has left")
    AWAITING_AGREEMENT = QT_TRANSLATE_NOOP("Reason", "waiting for {name} to agree")
    NO_DAILY = QT_TRANSLATE_NOOP("Reason", "each preset has a daily code; custom rules have none")
    FUTURE_DAY = QT_TRANSLATE_NOOP("Reason", "that day has not come yet")
    HELP_COSTS = QT_TRANSLATE_NOOP(
        "Reason", "with a hint, this game will not count for your statistics, streaks and records"
    )
    REPLACES_BOARD = QT_TRANSLATE_NOOP(
        "Reason",
        "you have begun a board with these rules. A new one gives it up, and it counts as "
        "not cracked",
    )
    DELETING_GIVES_UP = QT_TRANSLATE_NOOP(
        "Reason", "this board is unfinished, so deleting it counts as giving it up"
    )
    STRICT_TOO_LATE = QT_TRANSLATE_NOOP(
        "Reason", "strict play is chosen before the first guess of a code that you crack alone"
    )
    NO_ASSISTANT = QT_TRANSLATE_NOOP(
        "Reason",
        "there is no assistant while your match against {name} is open. Finish it, or delete it "
        "from the history",
    )
    NOTHING_TO_UNDO = QT_TRANSLATE_NOOP("Reason", "there is no note to take back")
    NO_CODES_TO_LIST = QT_TRANSLATE_NOOP(
        "Reason", "codes are listed after a hint, once {limit} or fewer fit"
    )
    NO_WARNINGS = QT_TRANSLATE_NOOP("Reason", "here a warning would try out answers for you")
    NOTHING_TO_WRITE = QT_TRANSLATE_NOOP("Reason", "no hint has anything for your notebook")
    NOTHING_TO_CONTINUE = QT_TRANSLATE_NOOP("Reason", "there is no unfinished game to continue")

    # What an action would cost
    COUNTS_AS_UNSOLVED = QT_TRANSLATE_NOOP(
        "Reason", "the code is shown, and the board counts as not cracked"
    )
    SHOWS_THE_ANSWER = QT_TRANSLATE_NOOP(
        "Reason", "the answer and its proof are shown, and the puzzle stays unsolved"
    )
    HINT_SPOILS_CLEAN_SOLVE = QT_TRANSLATE_NOOP(
        "Reason", "with a hint, this puzzle will not count as a clean solve"
    )
    LOSES_THE_MATCH = QT_TRANSLATE_NOOP("Reason", "resigning loses the match, whatever the score")
    UNSAVED = QT_TRANSLATE_NOOP(
        "Reason",
        "your latest moves are not saved yet. If the disk is full, make room first. If you quit "
        "now they are lost, and so is a match or a party over the network",
    )
    NEVER_SAVED = QT_TRANSLATE_NOOP("Reason", "your latest moves could not be saved, and are lost")
    OPPONENT_MAY_CLAIM = QT_TRANSLATE_NOOP(
        "Reason",
        "it is saved, and Continue brings you back. If you stay away for two minutes, your "
        "opponent may claim the win",
    )
    OPPONENT_MUST_WAIT = QT_TRANSLATE_NOOP(
        "Reason", "it is saved, but your opponent cannot play until you continue it"
    )
    NOT_DELIVERED = QT_TRANSLATE_NOOP(
        "Reason", "your opponent does not know yet that you resigned. Continue tells them later"
    )
    CANNOT_BE_UNDONE = QT_TRANSLATE_NOOP("Reason", "a deleted game cannot be brought back")

    # Playing together
    NOBODY_TO_TALK_TO = QT_TRANSLATE_NOOP("Reason", "chat is for a match over the network")
    NOTHING_TO_SAY = QT_TRANSLATE_NOOP("Reason", "a line of chat needs something that can be seen")
    LINE_LENGTH = QT_TRANSLATE_NOOP(
        "Reason", "a line of chat has at most {high} characters, and this one has {length}"
    )
    TALKING_TOO_FAST = QT_TRANSLATE_NOOP("Reason", "that is too many lines at once: wait a moment")
    NOT_CONNECTED = QT_TRANSLATE_NOOP("Reason", "you are not connected")
    OPPONENT_AWAY = QT_TRANSLATE_NOOP("Reason", "{name} is away")
    NO_PAUSE_ASKED = QT_TRANSLATE_NOOP("Reason", "nobody has asked for a pause")
    PAUSE_ENDING = QT_TRANSLATE_NOOP("Reason", "the pause is about to end")
    ONLY_WATCHING = QT_TRANSLATE_NOOP("Reason", "you are only watching")
    FOR_PARTY_HOST = QT_TRANSLATE_NOOP("Reason", "that is for the host of a party")
    NOT_NOW_IN_PARTY = QT_TRANSLATE_NOOP("Reason", "that is not for this moment of the party")
    AWAITING_ANOTHER_PARTY = QT_TRANSLATE_NOOP("Reason", "the host has not begun another party")
    GUESTS_RANGE = QT_TRANSLATE_NOOP("Reason", "a party has {low} to {high} guests")
    TOO_FEW_GUESTS = QT_TRANSLATE_NOOP("Reason", "a party needs at least {low} guests")
    NO_SUCH_GUEST = QT_TRANSLATE_NOOP("Reason", "no guest or watcher is called {text}")
    ROUND_ENDS_FOR_ALL = QT_TRANSLATE_NOOP("Reason", "each open board then counts as not cracked")
    PARTY_ENDS_FOR_ALL = QT_TRANSLATE_NOOP(
        "Reason", "no more rounds are played, and the standings are final"
    )
    GUEST_IS_OUT = QT_TRANSLATE_NOOP(
        "Reason",
        "they leave the party and its standings, their chat is deleted, and only you can let them "
        "in again",
    )
    LEAVES_THE_PARTY = QT_TRANSLATE_NOOP(
        "Reason", "you cannot come back, and your other boards count as not cracked"
    )
    UNSOLVED_IN_PARTY = QT_TRANSLATE_NOOP(
        "Reason", "the board counts as not cracked. The code is shown when the round ends"
    )
    PARTY_GOES_ON = QT_TRANSLATE_NOOP(
        "Reason",
        "the party goes on, and Continue brings you back. A round that you miss counts as "
        "not cracked",
    )
    GUESTS_MUST_WAIT = QT_TRANSLATE_NOOP(
        "Reason", "it is saved, but your guests cannot play until you continue it"
    )
    SENDS_GUESTS_AWAY = QT_TRANSLATE_NOOP("Reason", "the guests who have arrived are sent away")

    # Who gets in
    NAME_NEEDED = QT_TRANSLATE_NOOP(
        "Reason", "type your name first, so that the others know who you are"
    )
    FOR_HOST = QT_TRANSLATE_NOOP("Reason", "that is for the host of a match or a party")
    NOBODY_KNOCKS = QT_TRANSLATE_NOOP("Reason", "nobody is waiting to be let in")
    NO_SUCH_KNOCK = QT_TRANSLATE_NOOP("Reason", "nobody called {text} is waiting to be let in")
    NOBODY_TO_REMOVE = QT_TRANSLATE_NOOP("Reason", "nobody is watching")
    NO_REMATCH_ASKED = QT_TRANSLATE_NOOP("Reason", "nobody has asked for a rematch")
    NOT_LET_IN = QT_TRANSLATE_NOOP("Reason", "the host has not let you in: ask them, and try again")
    TOO_MANY_KNOCKS = QT_TRANSLATE_NOOP(
        "Reason",
        "too many are waiting to be let in, or somebody at your own address already is: try again "
        "in a moment",
    )

    # Invitations and the relay
    MISTYPED_INVITATION = QT_TRANSLATE_NOOP(
        "Reason",
        "that invitation has a wrong or missing letter. It has four groups of five: compare it "
        "with your friend's message, or paste it",
    )
    IS_AN_INVITATION = QT_TRANSLATE_NOOP(
        "Reason", "that is an invitation to play together, so give it to Join"
    )
    IS_A_FRIENDS_CODE = QT_TRANSLATE_NOOP(
        "Reason",
        "that is a game to play by yourself, not an invitation: paste it on the home screen or at "
        "the menu",
    )
    INVITATION_ENDS = QT_TRANSLATE_NOOP("Reason", "the invitation that you made stops working")
    RELAY_OFF = QT_TRANSLATE_NOOP(
        "Reason",
        "invitations need a relay, and it is switched off: choose one in the preferences, unless "
        "MASTERMIND_RELAY does",
    )
    BAD_RELAY = QT_TRANSLATE_NOOP(
        "Reason",
        '"{text}" is not a relay: give its host and port, such as relay.example.org:4001, or off',
    )
    HOST_ABSENT = QT_TRANSLATE_NOOP(
        "Reason",
        "your friend is not hosting with that invitation: ask them to continue their game, or to "
        "send a new invitation",
    )
    RELAY_UNREACHABLE = QT_TRANSLATE_NOOP(
        "Reason",
        "the relay {relay} cannot be reached: check this computer's internet connection, or agree "
        "with your friend on another relay",
    )
    RELAY_NONSENSE = QT_TRANSLATE_NOOP(
        "Reason",
        "{relay} does not answer as a relay should: if this Wi-Fi has a sign-in page, open that "
        "first, or agree with your friend on another relay",
    )
    NOT_THE_HOST = QT_TRANSLATE_NOOP(
        "Reason",
        "whoever answered through {relay} could not prove that they sent the invitation, so they "
        "were told nothing: agree with your friend on another relay",
    )

    # Addresses
    PORT_RANGE = QT_TRANSLATE_NOOP("Reason", "a port is 1 to 65535")
    ADDRESS_INCOMPLETE = QT_TRANSLATE_NOOP("Reason", "the address is incomplete")
    ADDRESS_PART_TOO_LARGE = QT_TRANSLATE_NOOP(
        "Reason", "{text} is too large: each part of an address is 0 to 255"
    )
    NOT_AN_ADDRESS = QT_TRANSLATE_NOOP(
        "Reason", '"{text}" is not an address. One looks like 192.168.1.23'
    )
    ROOM_LENGTH = QT_TRANSLATE_NOOP("Reason", "a room's name has at most {high} characters")

    # Connections
    CONNECTION_REFUSED = QT_TRANSLATE_NOOP(
        "Reason",
        "the connection to {address} was refused: ask your friend to host the match first, and "
        "check the port",
    )
    UNKNOWN_HOST = QT_TRANSLATE_NOOP(
        "Reason",
        "no computer called {host} was found: check the spelling, or type its numeric address",
    )
    UNREACHABLE = QT_TRANSLATE_NOOP(
        "Reason", "there is no route to {host}: check that you are both on the same network"
    )
    TIMED_OUT = QT_TRANSLATE_NOOP(
        "Reason",
        "{address} did not answer in time: check the address, and that the host's firewall allows"
        " port {port}",
    )
    OWN_NETWORK_DOWN = QT_TRANSLATE_NOOP(
        "Reason", "your own network is down: check this computer's Wi-Fi or cable"
    )
    OWN_ADDRESS = QT_TRANSLATE_NOOP(
        "Reason",
        "the connection to {address} was refused, and that address is this computer's own: type "
        "the one on your friend's screen, or host the match here first",
    )
    OTHER_NETWORK = QT_TRANSLATE_NOOP(
        "Reason",
        "{address} did not answer, and seems to be on another network, since this computer is "
        "{own}: join your friend's Wi-Fi, or ask them for an invitation",
    )
    NOBODY_THERE = QT_TRANSLATE_NOOP(
        "Reason",
        "{address} did not answer on this network: check each digit, that your friend's computer "
        "is awake, and that its firewall allows port {port}",
    )
    LOCAL_NETWORK_DENIED = QT_TRANSLATE_NOOP(
        "Reason",
        "{address} cannot be reached: in System Settings > Privacy & Security > Local Network, "
        "allow Mastermind, or the terminal that runs it. Then check each digit, and try again",
    )
    BEYOND_ROUTER = QT_TRANSLATE_NOOP(
        "Reason",
        "{address} did not answer in time, and is on the internet: its router and firewall must "
        "let port {port} through. It is easier to ask your friend for an invitation",
    )
    GOODBYE = QT_TRANSLATE_NOOP(
        "Reason", "the game at {address} has been closed: try again when it is back"
    )
    FULL = QT_TRANSLATE_NOOP(
        "Reason",
        "the game at {address} is full, and closed to watchers: ask your friend to host a new "
        "one, or a party, which takes 40",
    )
    FULL_BUT_OPEN = QT_TRANSLATE_NOOP(
        "Reason", "the game at {address} is full, but you can watch it"
    )
    NO_WATCHERS = QT_TRANSLATE_NOOP("Reason", "the match at {address} is closed to watchers")
    SERVER_NO_WATCHERS = QT_TRANSLATE_NOOP(
        "Reason",
        "the match at {address} is closed to watchers: at a server both players must allow them "
        "when they join. If your friends are in a room, add it to the address, as in "
        "{host}/kitchen",
    )
    TOO_MANY_WATCHERS = QT_TRANSLATE_NOOP(
        "Reason", "the match at {address} has all the watchers that it can take"
    )
    NOTHING_TO_WATCH = QT_TRANSLATE_NOOP("Reason", "that match is no longer played at {address}")
    REMOVED = QT_TRANSLATE_NOOP("Reason", "the host has removed you")
    NOT_MASTERMIND = QT_TRANSLATE_NOOP(
        "Reason", "{address} is not a Mastermind host: check the address and the port"
    )
    OTHER_VERSION = QT_TRANSLATE_NOOP(
        "Reason", "{address} runs another version of Mastermind: update both programs"
    )
    OLDER_VERSION = QT_TRANSLATE_NOOP(
        "Reason",
        "{address} runs an older version of Mastermind, which cannot encrypt: ask whoever runs it "
        "to update",
    )
    OTHER_TABLE = QT_TRANSLATE_NOOP(
        "Reason",
        "another host or server now answers at {address}, not the one that you began with. It was "
        "not given your seat. Check the address with your friend",
    )
    NO_KEY = QT_TRANSLATE_NOOP(
        "Reason",
        "the key that encrypts a match could not be written to {path} ({cause}): make room, and "
        "try again",
    )
    KEY_REPLACED = QT_TRANSLATE_NOOP(
        "Reason",
        "the key by which guests know this table was damaged, and is kept at {path}. A new one is "
        "in use, so guests cannot return to unfinished matches unless you put back a good copy",
    )
    UNKNOWN_MATCH = QT_TRANSLATE_NOOP(
        "Reason",
        "{address} does not have this match open: ask your friend to continue it, or check the "
        "address",
    )
    NO_PARTY_SEAT = QT_TRANSLATE_NOOP(
        "Reason",
        "the host has no seat for you: they have given it away, or are hosting another game. To "
        "knock again, join anew",
    )
    REPLACED = QT_TRANSLATE_NOOP(
        "Reason", "your seat was taken over by another of your programs: play on there"
    )
    BAD_NAME = QT_TRANSLATE_NOOP(
        "Reason", "{address} refused your name: use 1 to {name_length} characters"
    )
    BAD_ROOM = QT_TRANSLATE_NOOP(
        "Reason", "{address} refused the room's name: use at most {room_length} characters"
    )
    BUSY = QT_TRANSLATE_NOOP("Reason", "{address} has too many connections: try again in a moment")
    SILENT = QT_TRANSLATE_NOOP("Reason", "{address} has gone silent: check your network")
    CLOSED = QT_TRANSLATE_NOOP("Reason", "{address} closed the connection: try again")
    PORT_IN_USE = QT_TRANSLATE_NOOP(
        "Reason", "port {port} is already in use: close whatever uses it, or choose another port"
    )
    CANNOT_LISTEN = QT_TRANSLATE_NOOP(
        "Reason",
        "this computer cannot listen on port {port} there: use a port above 1023 and one of its "
        "own addresses",
    )
    MISUNDERSTOOD = QT_TRANSLATE_NOOP(
        "Reason",
        "{address} and this program could not understand each other ({cause}): update both and "
        "try again",
    )
    # A player reads these as the cause of MISUNDERSTOOD, so they are not translated.
    NONSENSE = "a line could not be read, or came out of order"
    LINE_TOO_LONG = "a line was longer than {limit} bytes"
    TOO_DEEP = "a line was nested more than {limit} deep"
    TOO_FAST = "more than {limit} messages came in a second"
    NOT_READING = "more than {limit} bytes were left unread"
    NOT_INVITED = "the invitation was not proved"
    NO_HELLO = "no hello came within {limit} seconds"

    # The journal
    SET_ASIDE = QT_TRANSLATE_NOOP(
        "Reason",
        "the journal of games was damaged, and no game could be read from it. It is now at {path}. "
        "If you have a backup, restore it",
    )
    RESCUED = QT_TRANSLATE_NOOP(
        "Reason",
        "the journal of games was damaged, and is kept at {path}. Games carried into the new one: "
        "{kept} of the {found} found",
    )
    EMPTIED = QT_TRANSLATE_NOOP(
        "Reason",
        "the journal at {path} was found empty, so its games are gone, and a new one is begun. If "
        "you have a backup, restore it",
    )
    PARTY_DAMAGED = QT_TRANSLATE_NOOP(
        "Reason",
        "the file of your party, number {number} in the history, was damaged ({path}). Guests "
        "whose boards are kept: {kept}. Your other games are unharmed",
    )
    SAVING_AGAIN = QT_TRANSLATE_NOOP(
        "Reason", "saving works again, and all that was missed has been saved"
    )
    NEWER = QT_TRANSLATE_NOOP(
        "Reason",
        "the journal at {path} is from a newer version and is left untouched. Games are not being"
        " saved until you update",
    )
    NOT_SAVING = QT_TRANSLATE_NOOP(
        "Reason",
        "the game is not being saved to {path} ({cause}). You can play on, and it is saved as soon "
        "as that is put right",
    )
    NO_SUCH_GAME = QT_TRANSLATE_NOOP("Reason", "there is no such game")
    IN_USE = QT_TRANSLATE_NOOP("Reason", "that game is open in another window or terminal")
    DAMAGED_GAME = QT_TRANSLATE_NOOP("Reason", "that game is damaged and cannot be opened")
    PASSED_OVER = QT_TRANSLATE_NOOP("Reason", "game {number} is damaged, and is passed over")
    UNREADABLE = QT_TRANSLATE_NOOP("Reason", "the journal at {path} could not be read ({cause})")
    NO_GAME_YET = QT_TRANSLATE_NOOP("Reason", "no game has been played yet")
    NO_FINISHED_GAME = QT_TRANSLATE_NOOP("Reason", "no game has been finished yet")
    OVER = QT_TRANSLATE_NOOP("Reason", "that game is over")
    IMPORTED = QT_TRANSLATE_NOOP("Reason", "an imported game cannot be continued")
    NOT_DELETED = QT_TRANSLATE_NOOP(
        "Reason", "the game was not deleted: {path} cannot be written to"
    )
    SERVER_FILE_IN_USE = QT_TRANSLATE_NOOP(
        "Reason",
        "another server is keeping matches for port {port} in the same folder: choose another "
        "port, or set MASTERMIND_HOME",
    )

    # Exported files
    NOT_WRITTEN = QT_TRANSLATE_NOOP("Reason", "{path} could not be written ({cause})")
    IS_THE_JOURNAL = QT_TRANSLATE_NOOP(
        "Reason", "{path} is the journal itself. Choose another file"
    )
    NOT_READ = QT_TRANSLATE_NOOP("Reason", "{path} could not be read ({cause})")
    TOO_BIG = QT_TRANSLATE_NOOP("Reason", "{path} is too big to be an exported game")
    NOT_TEXT = QT_TRANSLATE_NOOP("Reason", "{path} is not text in UTF-8 or UTF-16")
    CUT = QT_TRANSLATE_NOOP("Reason", "{path} is cut short: the end of the game is missing")
    NOT_JSON = QT_TRANSLATE_NOOP("Reason", "{path} is not valid JSON at line {position}")
    NOT_A_GAME = QT_TRANSLATE_NOOP("Reason", "{path} is not an exported game")
    NEWER_FILE = QT_TRANSLATE_NOOP("Reason", "{path} is from a newer version. Update to import it")
    BAD_FIELD = QT_TRANSLATE_NOOP("Reason", "{path} has a missing or wrong field ({cause})")
    BAD_EVENT = QT_TRANSLATE_NOOP("Reason", "{path} fails its replay at event {position}: {cause}")
    OTHER_CODE = QT_TRANSLATE_NOOP(
        "Reason", "{path} fails its audit: a code revealed is not the one that was hidden"
    )
    ILLEGAL_CODE = QT_TRANSLATE_NOOP(
        "Reason", "{path} fails its audit: a hidden code breaks the rules"
    )
    WRONG_MARKS = QT_TRANSLATE_NOOP("Reason", "{path} fails its audit: a row is marked wrongly")
    OTHER_LOG = QT_TRANSLATE_NOOP(
        "Reason", "{path} is game {position} of the history, but with other moves"
    )
    NOT_STORED = QT_TRANSLATE_NOOP(
        "Reason", "{path} was not imported, since games are not being saved"
    )
    IS_A_BACKUP = QT_TRANSLATE_NOOP("Reason", "{path} is a backup: restore it instead")
    TOO_BIG_TO_WRITE = QT_TRANSLATE_NOOP(
        "Reason", "{path} was not written, since it would be over {limit} MB"
    )

    # Backups
    NOT_A_BACKUP = QT_TRANSLATE_NOOP("Reason", "{path} is not a backup")
    IS_AN_EXPORT = QT_TRANSLATE_NOOP("Reason", "{path} is one exported game: import it instead")
    BACKUP_TOO_BIG = QT_TRANSLATE_NOOP("Reason", "{path} is too big to be a backup")
    BACKUP_CUT = QT_TRANSLATE_NOOP(
        "Reason", "{path} is cut short: the end of the backup is missing"
    )
    ALTERED = QT_TRANSLATE_NOOP(
        "Reason", "{path} has been changed since it was written: its checksum does not match"
    )
    BAD_GAME = QT_TRANSLATE_NOOP(
        "Reason", "nothing was restored, since game {position} of the backup is refused: {cause}"
    )
    BACKUP_KEPT = QT_TRANSLATE_NOOP(
        "Reason",
        "the backup that had this name may hold games that the new file lacks, so it is kept as "
        "{path}",
    )
    NOT_BACKED_UP = QT_TRANSLATE_NOOP(
        "Reason", "no backup was written, since the journal at {path} cannot be read"
    )
    NOT_RESTORED = QT_TRANSLATE_NOOP(
        "Reason", "{path} was not restored, since games are not being saved"
    )
    RESTORED_IN_PART = QT_TRANSLATE_NOOP(
        "Reason", "{path} was not restored in full ({cause}). Restore it again to add the rest"
    )

    # Preferences and the desktop
    BAD_PREFERENCE = QT_TRANSLATE_NOOP(
        "Reason", "the preference {key} in {path} is ignored: {cause}"
    )
    NOT_A_CHOICE = QT_TRANSLATE_NOOP("Reason", "{text} is not one of {choices}")
    NOT_TEXT_VALUE = QT_TRANSLATE_NOOP("Reason", "it is not text")
    BAD_PREFERENCES_FILE = QT_TRANSLATE_NOOP(
        "Reason", "{path} has a line that could not be read, which is ignored"
    )
    MENU_NOT_CHANGED = QT_TRANSLATE_NOOP(
        "Reason", "the applications menu could not be changed: {cause}"
    )
    FOLDER_NOT_OPENED = QT_TRANSLATE_NOOP("Reason", "the folder {path} could not be opened")
    UNEXPECTED = QT_TRANSLATE_NOOP("Reason", "something went wrong. The details are in {path}")

    # The terminal
    TYPED_TOO_MUCH = QT_TRANSLATE_NOOP("Reason", "that line is too long")
    NOT_A_NUMBER = QT_TRANSLATE_NOOP("Reason", "{text} is not a number")
    NOT_AN_OPTION = QT_TRANSLATE_NOOP("Reason", "type a number from 1 to {last}")
    NOT_YES_OR_NO = QT_TRANSLATE_NOOP("Reason", "type yes or no")
    LISTENING_PORT_RANGE = QT_TRANSLATE_NOOP("Reason", "a port is 1 to 65535, or 0 for a free one")
    SYMBOL_NEEDED = QT_TRANSLATE_NOOP("Reason", "say which, such as 3")
    PIN_NEEDED = QT_TRANSLATE_NOOP(
        "Reason", "give a hole from 1 to {last} and then its peg, such as 2 1"
    )
    HOLE_NEEDED = QT_TRANSLATE_NOOP(
        "Reason", "give a peg and then a hole from 1 to {last}, such as 3 in 2"
    )
    NOT_A_DATE = QT_TRANSLATE_NOOP(
        "Reason", '"{text}" is not a date from {year} on. Write the year first, as in 2025-03-31'
    )
    OTHER_RULES = QT_TRANSLATE_NOOP(
        "Reason", "game {tag} has its own rules, and the flags ask for others"
    )
    NOTHING_FITS_HERE = QT_TRANSLATE_NOOP("Reason", "no code fits the rows before this one")
    CODE_NOT_KNOWN = QT_TRANSLATE_NOOP(
        "Reason", "the code was never shown, or does not fit the rows before this one"
    )
    OUTPUT_LOST = QT_TRANSLATE_NOOP("Reason", "the output was closed, or could not be written")

    # Puzzles
    PUZZLE_NUMBER_RANGE = QT_TRANSLATE_NOOP("Reason", "a puzzle's number is from {low} to {high}")
    CANNOT_DRAW = QT_TRANSLATE_NOOP(
        "Reason", "a sheet needs the same system libraries as the window ({cause})"
    )
    TOO_LARGE_FOR_PUZZLES = QT_TRANSLATE_NOOP(
        "Reason",
        "puzzles need at most {millions} million codes, so choose fewer holes or symbols",
    )
    TOO_LARGE_TO_DODGE = QT_TRANSLATE_NOOP(
        "Reason",
        "the dodging codemaker can keep track of 100,000 codes at most, so choose fewer holes "
        "or symbols",
    )
    DODGING_IS_PLAIN = QT_TRANSLATE_NOOP(
        "Reason", "the dodging codemaker has no game number, and no strict play"
    )
    NO_PUZZLE_OF_GRADE = QT_TRANSLATE_NOOP(
        "Reason", "these rules have too few codes for a puzzle of that grade"
    )
