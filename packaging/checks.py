"""The checks that `dev.py test` runs beside the tests."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

from environment import PYTHON, ROOT, tool

MANUAL = ROOT / "build" / "docs"
# Afresh, since Sphinx does not repeat the warnings of a page that has not changed.
SPHINX = [tool("sphinx-build"), "--fail-on-warning", "--fresh-env", "--quiet", "docs", str(MANUAL)]


def every_check() -> dict[str, list[str]]:
    mypy = {
        f"mypy for {name}": [tool("mypy"), "--platform", name, "--cache-dir", f".mypy_cache/{name}"]
        for name in ("linux", "win32", "darwin")
    }
    return {
        "ruff check": [tool("ruff"), "check"],
        "ruff format": [tool("ruff"), "format", "--check"],
        **mypy,
        "import rules": [tool("lint-imports")],
        "qmllint": [PYTHON, "packaging/qml_lint.py"],
        "translations": [PYTHON, "packaging/translations.py", "--check"],
        "manual": SPHINX,
    }


def run_beside(tests: list[str], checks: dict[str, list[str]]) -> int:
    """Run the checks one after another while the tests run. Returns an exit status."""
    pool = ThreadPoolExecutor(max_workers=1)
    try:
        running = {name: pool.submit(_quietly, command) for name, command in checks.items()}
        tests_failed = subprocess.call(tests, cwd=ROOT)
        failed = [name for name, check in running.items() if _report(name, check.result())]
    finally:
        pool.shutdown(cancel_futures=True)
    if tests_failed:
        failed.append("tests")
    print(f"Failed: {', '.join(failed)}." if failed else "Every check and test passed.")
    return int(bool(failed))


def _quietly(command: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def _report(name: str, check: subprocess.CompletedProcess[str]) -> int:
    print(f"{name}: FAILED\n{check.stdout}" if check.returncode else f"{name}: ok", flush=True)
    return check.returncode
