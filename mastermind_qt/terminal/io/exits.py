"""The ways in which the terminal game ends before its game does."""


class Left(Exception):
    """The player typed `quit`, or a prompt found the end of input."""


class Signalled(BaseException):
    """Ctrl-C, a kill that can be caught, or a terminal that has closed."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.status = 128 + number


class OutputLost(Exception):
    """A pipe or a terminal has closed, or the disk that takes the output is full."""
