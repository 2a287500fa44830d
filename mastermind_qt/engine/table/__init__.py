"""The table of a match."""
