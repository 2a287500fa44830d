import shutil
import ssl
import sys
import sysconfig
from pathlib import Path

import PySide6
import pytest

import bundle
import environment
import licences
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
