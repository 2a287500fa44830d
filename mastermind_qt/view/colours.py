"""The colours of both themes, and of the pegs."""

from typing import NamedTuple


class Colours(NamedTuple):
    background: str
    card: str
    well: str
    line: str
    text: str
    dim: str
    accent: str
    on_accent: str
    tray: str
    """Behind the marks."""
    faint: str
    """What cannot be used."""
    good: str
    warn: str
    bad: str


DARK = Colours(
    background="#14171F",
    card="#1E2330",
    well="#0F1218",
    line="#2E3547",
    text="#EDF0F7",
    dim="#9AA3B8",
    accent="#7C9CFF",
    on_accent="#14171F",
    tray="#C3C9D8",
    faint="#5C667E",
    good="#5FD3A2",
    warn="#FFB061",
    bad="#FF8672",
)
LIGHT = Colours(
    background="#F3F4F8",
    card="#FFFFFF",
    well="#E3E6EE",
    line="#D5D9E4",
    text="#14171F",
    dim="#566078",
    accent="#2F55D4",
    on_accent="#FFFFFF",
    tray="#C3C9D8",
    faint="#9FA7BA",
    good="#0B6B47",
    warn="#9A4E00",
    bad="#B92A12",
)

BLACK, WHITE = "#14171F", "#FFFFFF"
# Chosen to stay apart under deuteranopia, protanopia and tritanopia.
PEGS = (
    "#D3361B",
    "#F2811E",
    "#FBE847",
    "#1EA779",
    "#2F5EF0",
    "#622C90",
    "#E5A4B7",
    "#5DD5FF",
    "#6B3922",
    "#E4E7EB",
)
# The digit on each peg, at a contrast of 4.9 or more.
PEG_INKS = (WHITE, BLACK, BLACK, BLACK, WHITE, WHITE, BLACK, BLACK, WHITE, BLACK)
