"""Watchers of a match or a party."""
