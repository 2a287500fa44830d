"""The ways of playing that have rounds and points."""
