"""Where the icons, fonts, translations and books are."""

from pathlib import Path


def resource(*parts: str) -> Path:
    """A file of `resources/`, which wheels and the bundle carry inside the package."""
    package = Path(__file__).resolve().parent
    carried = package / "_resources"
    return (carried if carried.is_dir() else package.parent / "resources").joinpath(*parts)
