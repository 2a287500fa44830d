"""What import-linter cannot hold."""

import ast
import re
from pathlib import Path

import mastermind_qt

PACKAGE = Path(mastermind_qt.__file__).parent


def test_each_package_says_what_it_holds():
    for path in PACKAGE.glob("*/**/__init__.py"):
        assert len((ast.get_docstring(ast.parse(path.read_bytes())) or "").split()) > 6, path


def test_nothing_above_the_runtime_reads_a_records_private_part():
    above = ("gui", "terminal", "server", "view")
    files = [path for name in above for path in (PACKAGE / name).rglob("*.py")]
    assert files
    assert [path for path in files if re.search(r"\.private\b", path.read_text("utf-8"))] == []


def test_each_message_is_written_once():
    places = {}
    for path in PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            name = ast.unparse(call.func).rpartition(".")[2] if isinstance(call, ast.Call) else ""
            if name in ("tr", "translate", "QT_TRANSLATE_NOOP"):
                texts = call.args[name != "tr" :][:2]
                if texts and isinstance(texts[0], ast.Constant):
                    key = tuple(getattr(each, "value", None) for each in texts)
                    places.setdefault(key, []).append(f"{path.name}:{call.lineno}")
    assert len(places) > 500
    assert {key: where for key, where in places.items() if len(where) > 1} == {}
