"""Another release of Debian in a folder, and running programs in it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

# The mounts are made in a namespace of the command's own, so they end with it.
_ENTER = """
set -e
root=$1; shift
for folder in proc sys dev tmp; do mount --rbind "/$folder" "$root/$folder"; done
exec chroot "$root" "$@"
"""
_FROM_THIS_SYSTEM = ("etc/resolv.conf", "etc/hosts", "etc/ssl/certs/ca-certificates.crt")


class DebianRoot:
    """It shares this system's network, screen and `/tmp`."""

    def __init__(self, folder: Path, suite: str, packages: Sequence[str]) -> None:
        self.folder, self._suite, self._packages = folder, suite, packages
        self._made = folder / "made"

    @property
    def plan(self) -> str:
        """What `make` would install. Empty when it has been made."""
        plan = f"Debian {self._suite}, with {' '.join(self._packages)}"
        return "" if self._made.exists() and self._made.read_text("utf-8") == plan else plan

    def make(self) -> None:
        if not (plan := self.plan):
            return
        if sys.platform != "linux" or os.geteuid() != 0:
            sys.exit("Only root can make and enter another system's folder. Run this as root.")
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        # debootstrap mounts /proc, and leaves it mounted if it is interrupted.
        private = ["unshare", "--mount", "--propagation", "private"]
        _quietly([*private, "debootstrap", "--variant=minbase", self._suite, str(self.folder)])
        apt = ["apt-get", "install", "--yes", "--no-install-recommends", *self._packages]
        _quietly(self.command(apt, {"DEBIAN_FRONTEND": "noninteractive"}))
        _quietly(self.command(["apt-get", "clean"]))
        for name in _FROM_THIS_SYSTEM:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(f"/{name}", self.folder / name)
        self._made.write_text(plan, "utf-8")

    def command(
        self, inside: Sequence[str], variables: Mapping[str, str] = {}, cwd: str = "/"
    ) -> list[str]:
        """A command for this system that runs the given one in there."""
        settings = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", **variables}
        env = ["env", "--chdir", cwd, *(f"{name}={value}" for name, value in settings.items())]
        private = ["unshare", "--mount", "--propagation", "private"]
        return [*private, "sh", "-c", _ENTER, "enter", str(self.folder), *env, *inside]


def _quietly(command: list[str]) -> None:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout[-2000:]}{done.stderr[-2000:]}The system could not be set up.")
