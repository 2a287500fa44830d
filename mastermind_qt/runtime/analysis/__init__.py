"""Running the solver off the interface's thread, for hints, reviews and ratings."""
