"""Looking at a journal from outside."""

import sqlite3
from contextlib import closing

import pytest

from mastermind_qt.game.refusal import Refusal


def run_sql(path, statement, *values):
    """As another tool would, behind the journal's back."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def reason_of(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return caught.value.reason
