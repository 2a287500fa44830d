"""Playing with no screen: keys go in, and only what AT-SPI gives a screen reader comes out."""

import json
import re
import subprocess
import sys
from itertools import permutations
from pathlib import Path

import pytest

from mastermind_qt import mark
from tests.end_to_end.desktop import Desktop
from tests.end_to_end.logged import faults_logged
from tests.terminal.driver import PATIENCE, Piped, Process, program

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="AT-SPI is Linux's")

with_each_orca = pytest.mark.parametrize("ear", [43, 45], indirect=True)

ROW = re.compile(r"(?:Row|Clue) \d+: ([a-z, ]+); ([^.]+)")


class Ear(Process):
    def __init__(self, desktop, orca):
        self.press = desktop.press
        self.events, self._heard_to = [], 0
        command = ["/usr/bin/python3", "-I", Path(__file__).with_name("listener.py"), str(orca)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        super().__init__(desktop.start(command, **pipes))

    def hear(self, words, kind="said"):
        """The next thing of this kind that has these words."""

        def find():
            unheard = range(self._heard_to, len(self.events))
            events = self.events
            return next((i for i in unheard if words in str(events[i].get(kind, ""))), None)

        index = self._until(find, PATIENCE)
        assert index is not None, self.events[self._heard_to :]
        self._heard_to = index + 1
        return self.events[index][kind]

    def look(self):
        self.process.stdin.write(b"\n")
        self.process.stdin.flush()
        return {each["name"]: each for each in self.hear("name", "showing")}

    def symbols(self):
        """Each colour's key, as the tray's buttons give it."""
        named = (re.fullmatch(r"(\d), ([a-z]+)", name) for name in self.look())
        return {found[2]: int(found[1]) for found in named if found}

    def close(self):
        super().close()
        self.process.stdin.close()
        self.process.stdout.close()

    def _read(self):
        for line in self.process.stdout:
            with self._news:
                self.events.append(json.loads(line))
                self._news.notify_all()


@pytest.fixture
def ear(home, tmp_path, request):
    """It hears as Orca 45 does, unless the test names another version."""
    home.mkdir()
    (home / "preferences.ini").write_text("[General]\nsounds=false\nseen_example=true\n")
    with Desktop() as desktop:
        desktop.variables |= {"XDG_RUNTIME_DIR": tmp_path, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": 1}
        desktop.start_bus()
        with Ear(desktop, getattr(request, "param", 45)) as ear:
            ear.hear("Listening")
            desktop.wait_for_window(desktop.start([program("mastermind")], home))
            ear.hear("Mastermind", "focus")
            yield ear
    assert [each for each in ear.events if not each.get("focus", {"name": 1})["name"]] == []
    # Qt warns of a question that every AT-SPI client asks, and of one that a slow client asks
    # about a page that has been closed meanwhile. Neither is the game's doing.
    harmless = ("GetApplicationBusAddress", "Could not find accessible on path")
    assert [each for each in faults_logged(home) if not any(map(each.count, harmless))] == []


def fitting(codes, spoken, keys):
    """Those that agree with every row that was spoken."""
    for colours, marks in ROW.findall(spoken):
        guess = tuple(keys[colour] for colour in colours.split(", "))
        counts = [re.search(rf"(\d) {peg}", marks) for peg in ("black", "white")]
        heard = tuple(int(count[1]) if count else 0 for count in counts)
        codes = [code for code in codes if tuple(mark(code, guess)) == heard]
    return codes


def crack(ear, keys):
    codes = list(permutations(keys.values(), 4))
    while True:
        ear.press(*codes[0], "Return")
        row = ear.hear("Row")
        if "4 black" in row:
            return
        codes = fitting(codes, row, keys)


@with_each_orca
def test_each_peg_refusal_and_row_is_said_once(ear):
    ear.press("ctrl+n")
    ear.hear("try 1 of 12")
    ear.press(*"1233", "Return", "Return", "BackSpace", "4", "Return")
    ear.hear("Row 1")
    said = [each["said"] for each in ear.events if "said" in each]
    *typing, row = said[said.index("Hole 1: red") :][:9]
    twice = "3 (yellow) is there twice."
    assert typing == [
        *("Hole 1: red", "Hole 2: orange", "Hole 3: yellow", f"Hole 4: yellow. {twice}"),
        *(twice, twice, "Hole 4: empty", "Hole 4: green"),
    ]
    assert row.startswith("Row 1: red, orange, yellow, green; ")


@pytest.mark.parametrize("ear", [43], indirect=True)
def test_an_older_orca_hears_news_wherever_the_focus_is(ear):
    ear.press("ctrl+n")
    ear.hear("try 1 of 12")
    ear.press("Tab")
    ear.hear("Notebook", "focus")
    ear.press("minus")
    ear.hear("Noted: red is out")
    ear.press("Tab")
    ear.hear("hint", "focus")
    ear.press("5")
    ear.hear("Hole 1: blue")


def test_a_whole_board(ear):
    assert "Past daily codes" in ear.look()
    ear.press("ctrl+n")
    ear.hear("try 1 of 12")
    keys = ear.symbols()
    assert (len(keys), keys["red"]) == (8, 1)
    assert "Past daily codes" not in ear.look()
    ear.press(*"1233")
    ear.hear("Hole 1: red")
    refusal = ear.hear("Hole 4: yellow. ").partition(". ")[2]
    assert not ear.look()["Check"]["enabled"]
    ear.press("Return")
    assert ear.hear(refusal) == refusal
    ear.press("BackSpace", "4")
    ear.hear("Hole 4: empty")
    ear.hear("Hole 4: green")
    assert ear.look()["Check"]["enabled"]
    ear.press("ctrl+b")
    assert "Hole 2: orange" in ear.hear("try 1 of 12")
    ear.press("Escape")
    crack(ear, keys)
    ear.hear("skill")


def test_a_puzzle(ear):
    ear.press("ctrl+u")
    clues = ear.hear("Clue 1")
    keys = ear.symbols()
    [answer] = fitting(list(permutations(keys.values(), 4)), clues, keys)
    ear.press(*answer, "Return")
    ear.hear("Solved")


@with_each_orca
def test_a_network_match(ear, tmp_path):
    terms = ("--rounds", 1, "--maker", "me", "--name", "Blue")
    with Piped("host", "--bind", "127.0.0.1", "--port", 0, *terms, home=tmp_path / "b") as blue:
        port = blue.port()
        ear.press("ctrl+j")
        ear.hear("Your name", "focus")
        ear.press(*"Red", "Tab")
        ear.hear("Address", "focus")
        ear.press(*"127", *("period", "0") * 2, "period", "1", "colon", *str(port), "Return")
        ear.hear("Match against Blue", "focus")
        blue.answer("Choose your code", "5678")
        ear.hear("try 1 of 12")
        crack(ear, ear.symbols())
        ear.hear("Enter")
        ear.press("Return")
        ear.hear("Choose a code")
        ear.press(*"1234", "Return")
        blue.answer("Your guess", "1234")
        ear.hear("Row 1: red, orange, yellow, green; 4 black")
        ear.hear("Blue wins")
