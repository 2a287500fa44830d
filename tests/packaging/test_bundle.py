import hashlib
import re
import shutil
import ssl
import sys
import sysconfig
import tarfile
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import PySide6
import pytest

import bundle
import environment
import licences
import newer_sqlite
import pruning


@pytest.mark.parametrize(
    ("system", "needed", "lacking"),
    [
        ("linux", ["libc.so.6", "libGL.so.1", "libz.so.1", "libffi.so.8"], "libffi.so.8"),
        ("win32", ["KERNEL32.dll", "ZLIB.dll", "VCRUNTIME140.dll"], "VCRUNTIME140.dll"),
        ("darwin", ["/usr/lib/libc++.dylib", "@rpath/QtCore", "@rpath/QtGui"], "@rpath/QtGui"),
    ],
)
def test_a_library_is_missing_unless_it_is_bundled_or_the_systems(system, needed, lacking):
    bundled = ["a/libz.so.1", "a/zlib.dll", "a/QtCore.framework/Versions/A/QtCore"]
    assert pruning.missing(needed, bundled, system) == {lacking}


def test_a_build_that_lacks_a_library_fails_and_names_it(tmp_path):
    [module] = (p for p in Path(PySide6.__file__).parent.glob("QtCore.*") if p.suffix != ".pyi")
    shutil.copy(module, tmp_path)
    with pytest.raises(SystemExit, match=rf"Qt6?Core\S*, for {module.name}"):
        bundle.check_libraries(tmp_path)


def test_pythons_licence_is_found_by_another_name_and_missed_in_words(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr(sysconfig, "get_path", lambda _: tmp_path / "Lib")
    with pytest.raises(SystemExit, match="without its licence"):
        licences.gather([])
    (tmp_path / "LICENSE_PYTHON.txt").touch()
    assert licences.gather([])["Python.txt"] == tmp_path / "LICENSE_PYTHON.txt"


@pytest.mark.skipif(sys.platform != "linux", reason="borrows Linux's certificates")
def test_a_mac_python_without_certificates_takes_the_systems(tmp_path, monkeypatch):
    monkeypatch.setattr(
        environment, "_MAC_CERTIFICATES", Path("/etc/ssl/certs/ca-certificates.crt")
    )
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)
    for name in ("SSL_CERT_FILE", "PIP_CERT"):
        monkeypatch.delenv(name, raising=False)
    assert not environment.tls_context().get_ca_certs()
    monkeypatch.setattr(sys, "platform", "darwin")
    assert environment.tls_context().get_ca_certs()


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A package of SQLite in a channel on this computer."""
    (tmp_path / "libsqlite3.so.0").write_text("newer")
    with tarfile.open(path := tmp_path / "libsqlite-9-0.tar.bz2", "w:bz2") as archive:
        archive.add(tmp_path / "libsqlite3.so.0", "lib/libsqlite3.so.0")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as channel:
        threading.Thread(target=channel.serve_forever, args=[0.01]).start()
        monkeypatch.setattr(newer_sqlite, "_CHANNEL", f"http://127.0.0.1:{channel.server_port}")
        monkeypatch.setattr(newer_sqlite, "FOLDER", tmp_path / "fetched")
        sha256 = hashlib.sha256(path.read_bytes()).hexdigest()
        yield newer_sqlite.Package(path.name, sha256, "lib/libsqlite3.so.0")
        channel.shutdown()


def test_sqlite_is_replaced_only_by_the_package_that_is_pinned(package, monkeypatch):
    entries = [(name, f"/usr/lib/{name}", "BINARY") for name in ("libz.so.1", "libsqlite3.so.0")]
    for wrong, cause in (({"sha256": "0" * 64}, "hash"), ({"path": "gone-1-0.conda"}, "fetched")):
        monkeypatch.setattr(newer_sqlite, "PACKAGE", package._replace(**wrong))
        for _ in range(2):
            with pytest.raises(SystemExit, match=cause):
                newer_sqlite.swap_in(entries)
    monkeypatch.setattr(newer_sqlite, "PACKAGE", package)
    other, (name, source, _) = newer_sqlite.swap_in(entries)
    assert (other, name, Path(source).read_text()) == (entries[0], "libsqlite3.so.0", "newer")


def test_the_bundle_has_every_module_of_qts_that_the_screens_import():
    screens = (environment.ROOT / "mastermind_qt").rglob("*.qml")
    imports = "".join(path.read_text("utf-8") for path in screens)
    needed = {name.replace(".", "/") for name in re.findall(r"^import (Qt\S+)", imports, re.M)}
    hook = (environment.ROOT / "packaging/hooks/hook-PySide6.QtQml.py").read_text("utf-8")
    assert "QtQuick/Layouts" in needed
    assert needed <= set(re.findall(r'"(Qt[\w/]+)"', hook))
