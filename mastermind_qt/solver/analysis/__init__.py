"""Judging play: the review of a board, what a coach can say, wrong marks and strict play."""
