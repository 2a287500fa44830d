"""The Widgets pages that look back at games: the review, the history and the statistics."""
