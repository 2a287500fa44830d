import hashlib
import io
import os
import subprocess
import sys
import zipfile

import pytest

import checks
import dev
import environment
import system_packages
from system_packages import Need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="stands in for apt and sudo")


class Machine:
    """A PATH of stand-ins that record their arguments. Only its apt-get can meet `need`."""

    def __init__(self, folder, monkeypatch):
        self._folder, self._patch = folder, monkeypatch
        self._log = folder / "log"
        self._log.touch()
        (folder / "env").symlink_to("/usr/bin/env")
        monkeypatch.setenv("PATH", str(folder))
        self.need = Need("libfoo.so.1", "libfoo1", lambda _: (folder / "installed").exists())

    def has_apt(self, then=': > "${0%/*}/installed"'):
        self._program("apt-get", f'if [ "$2" = install ]; then {then}; fi')

    def has_sudo(self):
        self._program("sudo", 'exec "$@"')

    def user(self, number, types=None):
        self._patch.setattr(os, "geteuid", lambda: number)
        keyboard = io.StringIO(types or "y\n")
        keyboard.isatty = lambda: types is not None
        self._patch.setattr(sys, "stdin", keyboard)

    def ran(self):
        return self._log.read_text().splitlines()

    def _program(self, name, body):
        path = self._folder / name
        path.write_text(f'#!/bin/sh\necho {name} "$@" >> "{self._log}"\n{body}\n')
        path.chmod(0o755)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    return Machine(tmp_path, monkeypatch)


def test_root_installs_only_what_is_missing_says_so_and_does_it_once(machine, capsys):
    machine.has_apt()
    machine.user(0)
    needs = [machine.need, Need("libbar.so.1", "libbar1", lambda _: True)]
    system_packages.provide(needs)
    system_packages.provide(needs)
    assert machine.ran() == [
        "apt-get -qq update",
        "apt-get -qq install --yes --no-install-recommends libfoo1",
    ]
    assert "libfoo1" in capsys.readouterr().err


def test_sudo_is_used_once_the_user_agrees(machine):
    machine.has_apt()
    machine.has_sudo()
    machine.user(1000, types="y\n")
    system_packages.provide([machine.need])
    assert [line.split()[0] for line in machine.ran()] == ["sudo", "apt-get"] * 2


@pytest.mark.parametrize("types", ["n\n", "\n", None])
def test_without_a_yes_from_a_terminal_the_command_is_shown_and_nothing_is_run(machine, types):
    machine.has_apt()
    machine.has_sudo()
    machine.user(1000, types)
    with pytest.raises(SystemExit, match=r"apt-get .* libfoo1"):
        system_packages.provide([machine.need])
    assert machine.ran() == []


def test_a_system_without_apt_is_told_what_it_lacks(machine):
    with pytest.raises(SystemExit, match=r"lacks libfoo\.so\.1"):
        system_packages.provide([machine.need])


@pytest.mark.parametrize(("apt", "said"), [("exit 100", "could not"), ("exit 0", "Still missing")])
def test_an_installation_that_does_not_help_is_reported(machine, apt, said):
    machine.has_apt(then=apt)
    machine.user(0)
    with pytest.raises(SystemExit, match=f"{said}.*libfoo"):
        system_packages.provide([machine.need])


@pytest.mark.parametrize(
    ("system", "processor", "tag"),
    [
        ("linux", "x86_64", "manylinux2014_x86_64"),
        ("linux", "aarch64", "manylinux2014_aarch64"),
        ("darwin", "arm64", "arm64.whl"),
        ("darwin", "x86_64", "x86_64.whl"),
        ("win32", "AMD64", "win_amd64"),
        ("win32", "ARM64", "win_arm64"),
    ],
)
def test_the_lock_file_has_a_uv_for_each_system(system, processor, tag):
    assert tag in environment.wheel_for(environment.locked_uv(), system, processor)["url"]


def test_a_system_with_no_wheels_is_named():
    with pytest.raises(SystemExit, match="sunos5, sparc"):
        environment.wheel_for(environment.locked_uv(), "sunos5", "sparc")


@pytest.fixture
def wheel(tmp_path):
    path = tmp_path / "uv.whl"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("uv/__init__.py", "")
        archive.writestr("uv-1.data/scripts/uv", "#!/bin/sh\necho ready\n")
    return {"url": path.as_uri(), "hash": f"sha256:{hashlib.sha256(path.read_bytes()).hexdigest()}"}


def test_uv_is_taken_out_of_its_wheel_ready_to_run(wheel, tmp_path):
    environment.fetch(wheel, tmp_path / "1" / "uv")
    assert subprocess.check_output(tmp_path / "1" / "uv") == b"ready\n"


@pytest.mark.parametrize(("field", "said"), [("hash", "does not match"), ("url", "be fetched")])
def test_a_wrong_or_failed_download_leaves_no_program(wheel, tmp_path, field, said):
    wheel[field] += "0"
    with pytest.raises(SystemExit, match=said):
        environment.fetch(wheel, tmp_path / "uv")
    assert not (tmp_path / "uv").exists()


def test_uv_trusts_the_certificates_of_the_user_then_of_pip_then_of_the_system(monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "mine.pem")
    monkeypatch.setenv("PIP_CERT", "pip.pem")
    assert environment.certificate_settings() == {"SSL_CERT_FILE": "mine.pem"}
    monkeypatch.delenv("SSL_CERT_FILE")
    assert environment.certificate_settings() == {"SSL_CERT_FILE": "pip.pem"}
    monkeypatch.delenv("PIP_CERT")
    assert environment.certificate_settings() == {"UV_SYSTEM_CERTS": "true"}


@pytest.mark.parametrize(
    ("x11", "wayland", "program"),
    [(":1", "", "mastermind"), ("", "wayland-0", "mastermind"), ("", "", "mastermind-cli")],
)
def test_play_opens_the_window_only_where_there_is_a_display(monkeypatch, x11, wayland, program):
    monkeypatch.setenv("DISPLAY", x11)
    monkeypatch.setenv("WAYLAND_DISPLAY", wayland)
    monkeypatch.setattr(environment, "prepare", lambda *_, **__: None)
    monkeypatch.setattr(os, "execv", lambda _, command: sys.exit(command))
    with pytest.raises(SystemExit) as started:
        dev.play(["--version"])
    assert started.value.code == [environment.tool(program), "--version"]


def test_bench_runs_scripts_but_not_their_support(tmp_path):
    for name in ("solver", "clock"):
        (tmp_path / f"{name}.py").write_text('if __name__ == "__main__":\n    pass\n')
    (tmp_path / "table.py").write_text("")
    assert dev.benchmarks(tmp_path, []) == ["clock", "solver"]
    assert dev.benchmarks(tmp_path, ["solver"]) == ["solver"]
    with pytest.raises(SystemExit, match=r"table\. Choose from: clock, solver"):
        dev.benchmarks(tmp_path, ["table"])


@pytest.mark.parametrize(
    ("tests", "lint", "status", "closing"),
    [
        (0, 0, 0, "Every check and test passed."),
        (1, 0, 1, "Failed: tests."),
        (0, 1, 1, "Failed: lint."),
    ],
)
def test_a_failed_check_or_test_fails_the_run_and_hides_no_other(
    capsys, tests, lint, status, closing
):
    every = {"lint": ["sh", "-c", f"echo line too long; exit {lint}"], "types": ["true"]}
    assert checks.run_beside(["sh", "-c", f"exit {tests}"], every) == status
    lines = capsys.readouterr().out.splitlines()
    assert lines[-2:] == ["types: ok", closing]
    assert ("line too long" in lines) == bool(lint)
