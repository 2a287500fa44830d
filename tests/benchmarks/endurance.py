"""10,000 random clicks and keys, and memory over 200 games, in the real window."""

import gc
import os
import sys
import tempfile
from contextlib import closing

import psutil
from PySide6.QtCore import QEvent, qInstallMessageHandler
from PySide6.QtWidgets import QApplication
from rich.console import Console
from rich.table import Table

from mastermind_qt import PRESETS
from mastermind_qt.game.sharing.numbers import numbered_code
from tests.end_to_end.desktop import Desktop
from tests.gui.monkey import Monkey
from tests.gui.player import Player

RUNS, EVENTS_A_RUN = 20, 500
GAMES = 200


def wander():
    """Every other run ends by quitting wherever it is; the next continues with its journal."""
    events = 0
    for seed in range(RUNS):
        player = Player()
        with closing(Monkey(player, seed)) as monkey:
            monkey.wander(EVENTS_A_RUN)
            if seed % 2:
                monkey.go_home()
        events += monkey.events
        player.close()
    return events


def megabytes_over_games():
    player, rules, sizes = Player(), PRESETS["mastermind"], {}
    player.use(rules)
    player.menu("language=en")
    for game in range(1, GAMES + 1):
        player.play_number(game)
        guesses = (numbered_code(rules, number) for number in (-game % 997, 1000 + game, game))
        player.enter(*map(rules.format, guesses))
        player.menu("home")
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if game % 50 == 0:
            gc.collect()
            sizes[game] = psutil.Process().memory_info().rss / 1e6
    player.close()
    return sizes


def main():
    troubles = []
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
        os.environ.update(
            MASTERMIND_DISCOVERY="off", DISPLAY=desktop.display, QT_QPA_PLATFORM="xcb"
        )
        application = QApplication([])
        qInstallMessageHandler(lambda _kind, _context, text: troubles.append(text))
        sys.excepthook = lambda *error: (troubles.append(error[1]), sys.__excepthook__(*error))
        os.environ["MASTERMIND_HOME"] = f"{folder}/games"
        sizes = megabytes_over_games()
        os.environ["MASTERMIND_HOME"] = f"{folder}/random"
        events = wander()
        application.shutdown()

    table = Table("Figure", "Measured", "Target", title="Endurance of the window")
    table.add_row("Random clicks and keys", f"{events:,}", "10,000")
    table.add_row("Exceptions and Qt warnings", str(len(troubles)), "0")
    for games, size in sizes.items():
        table.add_row(f"Resident after {games} games", f"{size:.1f} MB", "flat")
    Console(width=100).print(table, *dict.fromkeys(map(str, troubles)), sep="\n", markup=False)


if __name__ == "__main__":
    main()
