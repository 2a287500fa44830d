"""The ways of playing, one to a file. `ways` lists them all.

A file has a `Kind`, which each of its games stores and which answers every question about them,
and an `Entry`, by which the menus begin one. Neither does any I/O: they return a `Plan`, and the
runtime carries it out.

The window imports all of this before its first frame, so whatever is slow to import, such as the
solver or a match, is imported in the function that needs it, or only for the type checker.
"""
