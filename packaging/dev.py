"""Play, test and build from a clone. Needs Python alone, and sets up whatever is missing."""

import argparse
import os
import re
import shutil
import signal
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - This file is run by whatever Python is there.
    sys.exit("Mastermind needs Python 3.11 or newer.")

import checks
import environment
import system_packages
import wine
from environment import PYTHON, ROOT, tool


def play(arguments: list[str]) -> int:
    """Open the game; with no display, the terminal game. Arguments go to the game."""
    window = has_display()
    needs = system_packages.WINDOW if window else system_packages.TERMINAL
    environment.prepare(needs, developing=False)
    program = tool("mastermind" if window else "mastermind-cli")
    if sys.platform != "win32":
        os.execv(program, [program, *arguments])
    # Ctrl-C reaches both processes, and is the game's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([program, *arguments])


def test(arguments: list[str]) -> int:
    """Run every check and test. With arguments, run only pytest, and give them to it."""
    environment.prepare(system_packages.TESTS)
    pytest = [PYTHON, "-m", "pytest", "-n", "3", "--dist", "worksteal", *arguments]
    return _run(*pytest) if arguments else checks.run_beside(pytest, checks.every_check())


def bundle(arguments: list[str]) -> int:
    """Build dist/mastermind, which holds the three programs, and an archive of it."""
    environment.prepare(system_packages.BUNDLE)
    return _run(PYTHON, "packaging/bundle.py", *arguments)


def windows(arguments: list[str]) -> int:
    """Build the Windows zip under Wine, and play it. `windows test` runs the tests there."""
    if arguments[:1] not in ([], ["test"]) or sys.platform != "linux":
        sys.exit("On Linux, run: dev.py windows, or dev.py windows test [pytest's arguments]")
    environment.prepare(system_packages.WINE)
    try:
        wine.prepare()
        if arguments:
            return wine.dev("test", "-n", "2", *arguments[1:])
        if status := wine.dev("bundle"):
            return status
        [archive] = (wine.SOURCE / "dist").glob("*.zip")
        (ROOT / "dist").mkdir(exist_ok=True)
        print(f"Playing {shutil.copy(archive, ROOT / 'dist')}", flush=True)
        return _run(PYTHON, "-m", "pytest", "-m", "built", "tests/end_to_end/test_wine.py")
    except subprocess.CalledProcessError:
        sys.exit("Wine could not be set up, for the reason above.")
    finally:
        wine.stop()


def linux(arguments: list[str]) -> int:
    """Build the download, and play it on the oldest glibc, under Wayland and in GNOME's styles."""
    environment.prepare(system_packages.OTHER_LINUX)
    tests = ("-m", "built", "tests/end_to_end/test_other_linux.py", *arguments)
    return bundle([]) or _run(PYTHON, "-m", "pytest", *tests)


def bench(arguments: list[str]) -> int:
    """Print the table of every benchmark, or of those named. Options after the names go to them."""
    names = list(takewhile(lambda each: not each.startswith("-"), arguments))
    chosen = benchmarks(ROOT / "tests" / "benchmarks", names)
    environment.prepare(system_packages.TESTS)
    failed = []
    for name in chosen:
        print(f"\n== {name}", flush=True)
        if _run(PYTHON, "-m", f"tests.benchmarks.{name}", *arguments[len(names) :]):
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}.")
    return 0


def translations(arguments: list[str]) -> int:
    """Bring resources/translations up to date with the source."""
    environment.prepare(system_packages.TERMINAL)
    return _run(PYTHON, "packaging/translations.py", *arguments)


def screenshots(arguments: list[str]) -> int:
    """Retake the manual's screenshots."""
    environment.prepare(system_packages.TESTS)
    return _run(PYTHON, "-m", "tests.gui.screenshots", *arguments)


def docs(arguments: list[str]) -> int:
    """Build the manual in build/docs."""
    environment.prepare(system_packages.TERMINAL)
    status = _run(*checks.SPHINX, *arguments)
    if not status:
        print(f"The manual is at {checks.MANUAL / 'index.html'}")
    return status


def has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ
    return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def benchmarks(folder: Path, names: list[str]) -> list[str]:
    """Of the folder's modules, those that can be run. The rest only support them."""
    guard = re.compile(r'^if __name__ == "__main__"', re.MULTILINE)
    known = sorted(p.stem for p in folder.glob("*.py") if guard.search(p.read_text("utf-8")))
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"There is no benchmark called {unknown[0]}. Choose from: {', '.join(known)}.")
    return names or known


def main() -> int:
    every = (play, test, bundle, windows, linux, bench, translations, screenshots, docs)
    commands = {command.__name__: command for command in every}
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(f"{name:14}{command.__doc__}" for name, command in commands.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=commands)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, default=[])
    if len(sys.argv) == 1:
        parser.print_help()
        return 0
    given = parser.parse_args()
    # Or every program that is started would first compile NumPy, Rich and the game.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    try:
        return commands[given.command](given.arguments)
    except KeyboardInterrupt:
        return 130


def _run(*command: str) -> int:
    return subprocess.call(command, cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
