"""The tables of the `history` benchmark on statistics, backups, rescues and very long games."""

import gc
import itertools
import random
import shutil
import time
import timeit
from contextlib import closing
from pathlib import Path
from statistics import median

from mastermind_qt.engine.player.computer import think
from mastermind_qt.game.relabelling import Relabelling
from mastermind_qt.game.rules import PRESETS
from mastermind_qt.runtime.analysis.reviewer import reviews
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.storage.journal import Journal
from tests.storage import long_games
from tests.storage.probes import zeroed

ROWS = (200, 2000)


def _ms(action, *arguments):
    began = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - began)


def _archive(path):
    return closing(Archive(Journal(path, lambda _news: None)))


def measure_figures(path: Path) -> None:
    """The home screen asks for the last two each time that it is shown."""
    print(f"\n{'The same games':<16}{'Processor':>10}")
    rules = PRESETS["mastermind"]
    with _archive(path) as archive:
        for name, action in (
            ("All statistics", archive.statistics),
            ("One set of rules", lambda: archive.statistics_for(rules)),
            ("Daily code", lambda: archive.daily_status(rules)),
        ):
            runs = timeit.repeat(action, "gc.enable()", time.process_time, 7, 1, {"gc": gc})
            print(f"{name:<16}{1000 * median(runs):>7.0f} ms")


def measure_backup(path: Path) -> None:
    """The longest step is how long the window goes without drawing."""
    file = path.with_name("backup.json")

    def row(name, action):
        moments = [time.perf_counter()]
        action(file, lambda _share: moments.append(time.perf_counter()))
        moments.append(time.perf_counter())
        step = max(after - before for before, after in itertools.pairwise(moments))
        print(f"{name:<16}{moments[-1] - moments[0]:>7.1f} s{1000 * step:>11.0f} ms")

    print(f"\n{'The same games':<16}{'In all':>9}{'Longest step':>14}")
    with _archive(path) as old, _archive(path.with_name("new.sqlite")) as new:
        row("Back up", old.back_up)
        row("Restore", new.restore)
        row("Restore again", new.restore)
    damaged = shutil.copy(path, path.with_name("damaged.sqlite"))
    damaged.write_bytes(zeroed(damaged.read_bytes(), 1))
    row("Rescue", lambda *_: Journal(damaged, lambda _news: None).close())
    print(f"The backup has {file.stat().st_size / 1e6:.1f} MB.")


def measure_long_games(folder: Path) -> None:
    print(f"\n{'Think of a code':<18}{'Rows':>6}", end="")
    print("".join(f"{name:>11}" for name in ("Import", "Open", "Review", "Continue")))
    file, rules = folder / "long.json", long_games.RULES
    relabelling = Relabelling.draw(rules, random.Random(1))
    with _archive(folder / "mine.sqlite") as mine, _archive(folder / "theirs.sqlite") as theirs:
        for (name, shape), rows in itertools.product(long_games.SHAPES.items(), ROWS):
            record = long_games.store(mine.journal, shape(rows))
            mine.export_game(record, file)
            setup, [board] = record.playing.setup, record.playing.boards
            times = (
                _ms(theirs.import_game, file),
                _ms(mine.journal.read, record.id),
                _ms(list, reviews(rules, board)),
                _ms(think, setup, board, relabelling, False, lambda: False),
            )
            print(f"{name:<18}{rows:>6}" + "".join(f"{each:>8.0f} ms" for each in times))
