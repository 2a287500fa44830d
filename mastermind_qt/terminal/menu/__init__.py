"""The menu, its questions, and reports on stored games. It imports `play` and `io`."""
