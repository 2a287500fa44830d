"""Build `dist/mastermind` from the spec, check it, and pack it for download."""

import argparse
import compileall
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import glibc
import linked
import pruning
from environment import ROOT
from mastermind_qt import __version__

DIST = ROOT / "dist"
FOLDER = DIST / "mastermind"
MOST_BYTES = 65_000_000
_APP = "Mastermind.app"
# PyInstaller would only warn, and macOS calls an app with a broken signature damaged.
_STRICT_SIGNING = {
    "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1",
    "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1",
}
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def freeze() -> None:
    options = ["--noconfirm", "--clean", "--log-level", "WARN", "--distpath", str(DIST)]
    options += ["--workpath", str(ROOT / "build"), str(ROOT / "packaging" / "mastermind.spec")]
    command = [sys.executable, "-m", "PyInstaller", *options]
    subprocess.run(command, env=os.environ | _STRICT_SIGNING, check=True)
    shutil.copy(ROOT / "packaging" / "README.txt", FOLDER)
    if sys.platform == "linux":
        # Only Python's own: strip breaks the libraries that were patched to go into wheels.
        python = [*FOLDER.rglob("libpython3*"), *FOLDER.rglob("lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-unneeded", *python], check=True)
        for library in python:
            glibc.use_old_hypot(library)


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


def binaries(folder: Path) -> list[Path]:
    """The three programs, and every library."""
    library = re.compile(r".*\.(so(\.[\d.]+)?|dll|pyd|dylib)|Qt\w+")
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    programs = [path for path in folder.glob("mastermind*") if path.is_file()]
    return programs + [path for path in files if library.fullmatch(path.name)]


def check_libraries(folder: Path) -> None:
    """PyInstaller only warns of a library that it did not find."""
    bundled = [str(path) for path in binaries(folder)]
    lacking = {
        f"{name}, for {Path(path).name}"
        for path in bundled
        for name in pruning.missing(linked.libraries_of(path), bundled, sys.platform)
    }
    if lacking:
        sys.exit("These libraries are missing from the bundle:\n" + "\n".join(sorted(lacking)))


def pack() -> Path:
    suffix = "tar.xz" if _SYSTEM == "linux" else "zip"
    archive = DIST / f"mastermind-{__version__}-{_SYSTEM}-{platform.machine().lower()}.{suffix}"
    if _SYSTEM == "windows":
        shutil.make_archive(str(archive.with_suffix("")), "zip", DIST, FOLDER.name)
    elif _SYSTEM == "macos":
        # Unlike Python's own, ditto keeps the links that the signature covers.
        with TemporaryDirectory() as folder:
            subprocess.run(["ditto", DIST / _APP, Path(folder, _APP)], check=True)
            shutil.copy(FOLDER / "README.txt", folder)
            subprocess.run(["ditto", "-c", "-k", folder, archive], check=True)
    else:
        tar = ["tar", "--create", "--xz", "--sort=name", "--owner=0", "--group=0", "--mode=a+rX"]
        # With the filter for machine code, level 1 is as small as level 3 and twice as fast.
        subprocess.run(
            [*tar, "--file", archive, "--directory", DIST, FOLDER.name],
            env=os.environ | {"XZ_OPT": "--x86 --lzma2=preset=1 --threads=0"},
            check=True,
        )
    return archive


def check_size(archive: Path) -> None:
    if (size := archive.stat().st_size) > MOST_BYTES:
        archive.unlink()
        sys.exit(f"The archive came to {size:,} bytes, and the limit is {MOST_BYTES:,}.")


def main() -> None:
    argparse.ArgumentParser(prog="dev.py bundle", description=__doc__).parse_args()
    for old in DIST.glob(f"mastermind-*-{_SYSTEM}-*"):
        old.unlink()
    try:
        print(f"Building {FOLDER}", flush=True)
        freeze()
        check_libraries(FOLDER)
        compile_shiboken()
        check_parts(FOLDER)
        print("Packing it", flush=True)
        archive = pack()
    except subprocess.CalledProcessError:
        sys.exit("The bundle could not be built, for the reason above.")
    check_size(archive)
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")
    if sys.platform == "linux":
        print("It needs glibc {}.{} or newer.".format(*glibc.needed_by(binaries(FOLDER))))


if __name__ == "__main__":
    main()
