"""Hints, proofs, lessons and reviews, in words."""
