"""How long stored games take: many in the history and in a backup, and one very long one."""

import os
import random
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from mastermind_qt.game.level import Level
from mastermind_qt.game.reasoning.rating import Mistake, Rating
from mastermind_qt.game.rules import PRESETS
from mastermind_qt.game.setup import Way
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.summary import own_boards
from tests.benchmarks.files import measure_backup, measure_figures, measure_long_games
from tests.storage import samples

SIZES = (1000, 10_000)
TARGET_MS = 200
RUNS = 7


def fill(path: Path, games: int) -> None:
    """Add seeded, rated games to the journal: a fifth are matches, and 1 in 100 is unfinished."""
    rng = random.Random(games)

    def board(rules):
        return samples.random_board(rules, rng, rng.choice((3, 4, 5, 5, 6, 6, 6, 7, 7, 8, 9)))

    with closing(Journal(path, _fail)) as journal:
        # Nothing here has to survive a power cut.
        journal.database._connection.execute("PRAGMA synchronous = OFF")
        for number in range(games):
            rules = rng.choice(list(PRESETS.values()))
            if number % 5 == 4:
                against = rng.choice(
                    [
                        {"opponent": f"Player {rng.randrange(20)}"},
                        {"opponent": "Computer", "way": Way.COMPUTER, "level": Level.MEDIUM},
                    ]
                )
                boards = [board(rules) for _ in range(6)]
                record = samples.match(journal, *boards, rules=rules, rounds=3, **against)
            else:
                code, moves = board(rules)
                moves = moves[:-1] if number % 100 == 0 else moves
                record = samples.crack(journal, moves, code, rules, helped=number % 17 == 0)
            for each in own_boards(record):
                mistakes = tuple(rng.choices(list(Mistake), k=rng.randrange(4)))
                rating = Rating(rng.randint(60, 100), rng.randint(20, 80), 4.653, mistakes)
                record.private.ratings[each.number] = rating
                record.private.luck_is_current.add(each.number)
            record.save()


def _fail(problem):
    raise RuntimeError(problem)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(MASTERMIND_HOME=folder, QT_QPA_PLATFORM="offscreen")
        _measure(Path(folder, "journal.sqlite"))
        measure_figures(Path(folder, "journal.sqlite"))
        measure_backup(Path(folder, "journal.sqlite"))
        measure_long_games(Path(folder))


def _measure(path: Path) -> None:
    # Imported here, so that filling a journal needs no QtGui.
    from PySide6.QtCore import QEvent
    from PySide6.QtWidgets import QApplication, QWidget

    from mastermind_qt.gui.history.page import HistoryPage
    from mastermind_qt.gui.statistics.page import StatisticsView
    from mastermind_qt.gui.widgets.screen import Engine, Screen, use_software_renderer
    from mastermind_qt.gui.widgets.theme import Theme
    from mastermind_qt.runtime.archive import Archive
    from mastermind_qt.runtime.garbage import collect_on_this_thread
    from mastermind_qt.runtime.preferences import Preferences
    from mastermind_qt.view.words.language import use_language

    app = QApplication([])
    collect_on_this_thread(app)
    use_language("en")
    preferences = Preferences(app)
    theme = Theme(preferences, app)
    use_software_renderer()
    engine, window = Engine(), QWidget()
    engine.look.show(theme.colours, preferences)

    def history(archive):
        return HistoryPage(Screen(engine, window), archive, over_game=False).screen

    def statistics(archive):
        screen = Screen(engine, window)
        return StatisticsView(screen, archive, preferences.rules, over_game=False).screen

    def open_ms(make):
        """From a newly opened journal to the page built, filled and painted."""
        with closing(Journal(path, _fail)) as journal:
            began = time.perf_counter()
            page = make(Archive(journal))
            page.resize(1000, 640)
            page.grab()
            taken = time.perf_counter() - began
            page.stop()
            page.deleteLater()
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            return 1000 * taken

    print(f"{'Page':<12}{'Games':>7}{'Median':>10}{'Slowest':>10}{'Target':>10}")
    for stored, games in zip((0, *SIZES), SIZES, strict=False):
        fill(path, games - stored)
        for name, make in (("History", history), ("Statistics", statistics)):
            runs = [open_ms(make) for _ in range(RUNS)]
            print(
                f"{name:<12}{games:>7}{median(runs):>7.0f} ms{max(runs):>7.0f} ms{TARGET_MS:>7} ms"
            )


if __name__ == "__main__":
    main()
