import doctest
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1] / "docs"


def test_the_python_example_runs_as_printed():
    failed, attempted = doctest.testfile(str(DOCS / "python.md"), module_relative=False)
    assert attempted > 0
    assert failed == 0
