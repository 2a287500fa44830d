from mastermind_qt import __version__

project = "Mastermind"
author = "The mastermind-qt authors"
copyright = f"2026, {author}"
release = __version__

extensions = ["myst_parser", "sphinx.ext.autodoc"]
myst_heading_anchors = 3
default_role = "code"
autodoc_member_order = "bysource"
html_title = "Mastermind"
