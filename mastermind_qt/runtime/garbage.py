"""Collecting Python's garbage on Qt's thread alone.

Left to itself, the collector runs on whichever thread happens to allocate. If that is the solver's,
it disconnects the signals of a closed page there, and waits for the interpreter while it holds one
of Qt's locks. Qt's thread may be waiting for that lock, and then the program hangs for good.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_EVERY_MS = 1000


def collect_on_this_thread(parent: QObject) -> None:
    """It turns Python's own collection off, so `parent` must last as long as the program."""
    gc.disable()
    timer = QTimer(parent, interval=_EVERY_MS)
    timer.timeout.connect(collect_if_due)
    timer.start()


def collect_if_due() -> None:
    """Collect the oldest generation that has passed its threshold, as Python would."""
    due = [count > most for count, most in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(max(generation for generation, is_due in enumerate(due) if is_due))
