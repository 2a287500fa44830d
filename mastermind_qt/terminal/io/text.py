"""Lines of a report, in what the terminal can encode."""

from rich.console import Console
from rich.text import Text


def safe_text(console: Console, text: str, style: str = "") -> Text:
    """Never markup, and nothing that the terminal cannot encode."""
    return Text(text.encode(console.encoding, "replace").decode(console.encoding), style)


def print_line(console: Console, text: str, style: str = "") -> None:
    console.print(safe_text(console, text, style), soft_wrap=True)
