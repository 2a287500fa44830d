"""Bringing an older journal up to date: the numbered steps, and the ladder that runs them.

It imports `storage.schema`, `storage.faults` and the standard library, and nothing else. The rest
of the program knows only the latest format, while a step must do the same thing in every release.
"""
