"""Build `dist/mastermind` from the spec, check it, and pack it for download."""

import argparse
import compileall
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pruning
from environment import ROOT
from mastermind_qt import __version__

DIST = ROOT / "dist"
FOLDER = DIST / "mastermind"
MOST_BYTES = 60_000_000


def freeze() -> None:
    options = ["--noconfirm", "--clean", "--log-level", "WARN", "--distpath", str(DIST)]
    options += ["--workpath", str(ROOT / "build"), str(ROOT / "packaging" / "mastermind.spec")]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options], check=True)
    shutil.copy(ROOT / "packaging" / "README.txt", FOLDER)
    if sys.platform == "linux":
        # Only Python's own: strip breaks the libraries that were patched to go into wheels.
        python = [*FOLDER.rglob("libpython3*"), *FOLDER.rglob("lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-unneeded", *python], check=True)


def compile_shiboken() -> None:
    """PySide compiles its embedded helpers at every start, unless it finds them in a folder."""
    # This documented switch has it write that folder.
    unpack = os.environ | {"SBK_EMBED": "0"}
    command = [str(FOLDER / "mastermind-server"), "--version"]
    subprocess.run(command, env=unpack, stdout=subprocess.DEVNULL, check=True)
    helpers = FOLDER / "_internal" / "shiboken6" / "files.dir"
    # Beside the sources and in their place, since a cache would be judged by their dates.
    compileall.compile_dir(helpers, quiet=1, legacy=True, stripdir=str(helpers))
    for source in list(helpers.rglob("*.py")):
        source.unlink()


def check_parts(folder: Path) -> None:
    parts = (path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*")))
    if found := pruning.gpl_only(part for part in parts if "/licences/" not in part):
        sys.exit("These parts are under the GPL alone, so cannot be bundled:\n" + "\n".join(found))


def pack() -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    suffix = "tar.xz" if system == "linux" else "zip"
    archive = DIST / f"mastermind-{__version__}-{system}-{platform.machine().lower()}.{suffix}"
    if system == "windows":
        shutil.make_archive(str(archive.with_suffix("")), "zip", DIST, FOLDER.name)
    elif system == "macos":
        # Unlike zipfile, ditto keeps the links that the signature covers.
        app = DIST / "Mastermind.app"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
    else:
        tar = ["tar", "--create", "--xz", "--sort=name", "--owner=0", "--group=0", "--mode=a+rX"]
        subprocess.run(
            [*tar, "--file", archive, "--directory", DIST, FOLDER.name],
            env=os.environ | {"XZ_OPT": "-3 --threads=0"},
            check=True,
        )
    return archive


def check_size(archive: Path) -> None:
    if (size := archive.stat().st_size) > MOST_BYTES:
        archive.unlink()
        sys.exit(f"The archive came to {size:,} bytes, and the limit is {MOST_BYTES:,}.")


def main() -> None:
    argparse.ArgumentParser(prog="dev.py bundle", description=__doc__).parse_args()
    for old in [*DIST.glob("mastermind-*.tar.xz"), *DIST.glob("mastermind-*.zip")]:
        old.unlink()
    try:
        print(f"Building {FOLDER}", flush=True)
        freeze()
        compile_shiboken()
        check_parts(FOLDER)
        print("Packing it", flush=True)
        archive = pack()
    except subprocess.CalledProcessError:
        sys.exit("The bundle could not be built, for the reason above.")
    check_size(archive)
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
