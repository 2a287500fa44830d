"""The rules and the match machine: codes, marks, events, scores and the reasons for a refusal.

It has no time, randomness or I/O of its own, and imports the standard library alone.
"""
