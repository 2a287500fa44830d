"""Plain values for reasoning about a board: facts, notes, steps of a proof, puzzles and ratings."""
