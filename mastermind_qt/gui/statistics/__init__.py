"""The player's figures for each set of rules. It imports no other page."""
