import pytest

from mastermind_qt import PRESETS
from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.kinds.solo import crack
from mastermind_qt.runtime.preferences import LANGUAGES
from mastermind_qt.terminal.game.commands import Command, read_command
from mastermind_qt.terminal.game.drafts import noted, read_draft, read_guess
from mastermind_qt.terminal.game.help import listed_words
from mastermind_qt.view.game.build import view
from mastermind_qt.view.screen import ScreenState
from mastermind_qt.view.words.actions import typed_words
from mastermind_qt.view.words.language import use_language
from mastermind_qt.view.words.reader import reader

RULES = PRESETS["mastermind"]


@pytest.mark.parametrize(
    ("command", "lines"),
    [
        (Command.QUIT, ["quit", " QUIT! ", "q", "quitter", "Выход", "выйти", "\ufeffquit\r"]),
        (Command.GIVE_UP, ["give up", "Give-up", "I give up.", "j’abandonne", "abandon", "сдаюсь"]),
        (Command.HELP, ["help", "?", "help please", "aide", "помощь", "Справка"]),
        (Command.RESIGN, ["resign", "déclarer forfait", "abandonner le match", "сдать матч"]),
        (Command.PLAY_ON, ["play on", "continuer", "продолжай", "играть дальше"]),
        (None, ["1234", "pink red green blue", "1 bull", "rouge", "quitting time", "", "no"]),
    ],
)
def test_commands_are_read_in_three_languages(command, lines):
    assert [read_command(line)[0] for line in lines] == [command] * len(lines)


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("fix row 2: 1, 0", (Command.FIX, "2: 1, 0")),
        ("corriger la ligne 2", (Command.FIX, "2")),
        ("исправить ряд 2", (Command.FIX, "2")),
        ("cross out red, 3", (Command.CROSS, "red 3")),
        ("address [::1]:4242/Room", (Command.ADDRESS, "[::1]:4242/Room")),
    ],
)
def test_what_follows_a_command_is_kept(line, meaning):
    assert read_command(line) == meaning


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_that_help_offers_means_what_its_english_does(programs, language):
    session = programs.start(programs.games().begin(crack.board(RULES, "Red")))

    def offered(code):
        use_language(code)
        entries = [
            *listed_words(view(session, ScreenState(), reader())),
            *(each for a in Action for each in typed_words(a)),
        ]
        return [read_command(word)[0] for words, _ in entries for word in words.split(",")]

    translated, english = offered(language), offered("en")
    assert translated == english
    assert all(english)


def test_a_note_made_twice_is_taken_back():
    notes = noted(RULES, Notes(confirmed=frozenset({0})), Command.CROSS, "red 3")
    assert notes == Notes(crossed=frozenset({0, 2}))
    assert noted(RULES, notes, Command.CROSS, "1 3") == Notes()
    pinned = noted(RULES, Notes(), Command.PIN, "2 blue")
    assert pinned.pinned == {1: 4}
    assert noted(RULES, pinned, Command.PIN, "2") == Notes()


@pytest.mark.parametrize("text", ["", "5 1", "2", "2 9", "2 1 3"])
def test_a_pin_needs_a_hole_and_one_peg(text):
    with pytest.raises(Refusal):
        noted(RULES, Notes(), Command.PIN, text)


def test_pinned_pegs_fill_a_short_row_and_give_way_to_a_whole_one():
    notes = Notes(pinned={1: 4})
    assert read_draft(RULES, notes, "1") == (0, 4, None, None)
    assert read_guess(RULES, notes, "123") == RULES.parse("1523")
    assert read_guess(RULES, notes, "1234") == RULES.parse("1234")
