"""The review of a finished board. It imports no other page."""
