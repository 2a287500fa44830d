"""What a screen reader gets through AT-SPI. The system's Python runs it, since it has pyatspi.

It prints a line for each announcement and each move of the focus. For each line of input it prints
every object that is showing.
"""

import json
import sys

import pyatspi
from gi.repository import GLib


def say(**news):
    print(json.dumps(news), flush=True)


def describe(node):
    enabled = node.getState().contains(pyatspi.STATE_ENABLED)
    return {"name": node.name, "role": node.getRoleName(), "enabled": enabled}


def showing(node):
    for child in filter(None, node):
        if child.getState().contains(pyatspi.STATE_SHOWING):
            yield describe(child)
        yield from showing(child)


def hear(event):
    if event.type.startswith("object:announcement"):
        say(said=event.any_data)
    elif event.detail1:
        say(focus=describe(event.source))


def look(*_):
    if not sys.stdin.readline():
        pyatspi.Registry.stop()
        return False
    desktop = pyatspi.Registry.getDesktop(0)
    for program in filter(None, desktop):
        program.clear_cache()
    say(showing=list(showing(desktop)))
    return True


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(
        hear, "object:announcement", "object:state-changed:focused"
    )
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, look)
    say(said="Listening")
    pyatspi.Registry.start()
