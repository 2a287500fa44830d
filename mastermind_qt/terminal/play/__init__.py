"""Starting a game, and the screens around it: the review, a proof and the assistant."""
