"""The list of stored games. It imports no other page."""
