"""Making `.venv` from the lock file, with a uv that the lock file pins too.

Debian's Python has neither pip nor venv, so uv is taken straight out of its wheel.
"""

import hashlib
import io
import os
import platform
import ssl
import subprocess
import sys
import sysconfig
import tomllib
import urllib.request
import zipfile
from collections.abc import Sequence
from fnmatch import fnmatch
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from typing import Any

import system_packages

ROOT = Path(__file__).resolve().parent.parent
_VENV = ROOT / ".venv"
_EXE = ".exe" if sys.platform == "win32" else ""
_MAC_CERTIFICATES = Path("/etc/ssl/cert.pem")
_WHEEL_TAGS = {
    ("linux", "x86_64"): "manylinux*_x86_64",
    ("linux", "aarch64"): "manylinux*_aarch64",
    ("darwin", "x86_64"): "macosx*_x86_64",
    ("darwin", "arm64"): "macosx*_arm64",
    ("win32", "amd64"): "win_amd64",
    ("win32", "arm64"): "win_arm64",
}


def tool(name: str) -> str:
    """A program of the environment."""
    return str(Path(sysconfig.get_path("scripts", "venv", {"base": str(_VENV)}), name + _EXE))


def locked_uv() -> dict[str, Any]:
    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    packages: list[dict[str, Any]] = lock["package"]
    return next(package for package in packages if package["name"] == "uv")


PYTHON = tool("python")
_LOCKED_UV = locked_uv()
UV = ROOT / ".uv" / _LOCKED_UV["version"] / f"uv{_EXE}"


def prepare(needs: Sequence[system_packages.Need], *, developing: bool = True) -> None:
    """Install what is missing, or exit saying why not. A player is spared the developer's tools."""
    system_packages.provide([*needs, *([] if UV.exists() else system_packages.DOWNLOADS)])
    if not UV.exists():
        print(f"Fetching uv {_LOCKED_UV['version']}, which sets up {_VENV}.", file=sys.stderr)
        fetch(wheel_for(_LOCKED_UV, sys.platform, platform.machine()), UV)
    sync = [str(UV), "sync", "--frozen", "--inexact", "--python", sys.executable]
    sync += [] if developing else ["--no-dev"]
    sync += ["--quiet"] if Path(tool("pytest" if developing else "mastermind")).exists() else []
    variables = uv_variables() | {"UV_PROJECT_ENVIRONMENT": str(_VENV)}
    if subprocess.call(sync, cwd=ROOT, env=variables, stdin=subprocess.DEVNULL):
        sys.exit(f"{_VENV} could not be set up, for the reason above.")


def uv_variables() -> dict[str, str]:
    variables = os.environ | certificate_settings()
    variables.pop("VIRTUAL_ENV", None)
    return variables


def wheel_for(package: dict[str, Any], system: str, machine: str) -> dict[str, str]:
    tag = _WHEEL_TAGS.get((system, machine.lower()))
    wheels: list[dict[str, str]] = package["wheels"]
    for wheel in wheels:
        if tag and fnmatch(wheel["url"], f"*-{tag}*.whl"):
            return wheel
    sys.exit(f"Qt for Python is not built for this system ({system}, {machine}).")


def certificate_settings() -> dict[str, str]:
    """Trust what pip and the system trust, such as a company's proxy. uv alone would not."""
    chosen = os.environ.get("SSL_CERT_FILE") or os.environ.get("PIP_CERT")
    return {"SSL_CERT_FILE": chosen} if chosen else {"UV_SYSTEM_CERTS": "true"}


def tls_context() -> ssl.SSLContext:
    context = ssl.create_default_context(cafile=certificate_settings().get("SSL_CERT_FILE"))
    # python.org's Python for macOS comes with no certificates.
    if sys.platform == "darwin" and _MAC_CERTIFICATES.exists():
        context.load_verify_locations(_MAC_CERTIFICATES)
    return context


def fetch(wheel: dict[str, str], program: Path) -> None:
    """Save the wheel's program of this name."""
    try:
        with urllib.request.urlopen(wheel["url"], timeout=180, context=tls_context()) as response:
            data = response.read()
        if f"sha256:{hashlib.sha256(data).hexdigest()}" != wheel["hash"]:
            sys.exit(f"The download of {program.name} does not match uv.lock, so it was not used.")
        archive = zipfile.ZipFile(io.BytesIO(data))
        member = next(n for n in archive.namelist() if PurePosixPath(n).name == program.name)
        program.parent.mkdir(parents=True, exist_ok=True)
        # Renamed last, so that an interrupted run leaves no half of a program.
        draft = program.with_suffix(f".{os.getpid()}")
        draft.write_bytes(archive.read(member))
        draft.chmod(0o755)
        draft.replace(program)
    except (OSError, HTTPException) as error:
        sys.exit(f"{program.name} could not be fetched: {error}")
