"""The terminal game and the dedicated server. Nothing here needs a display."""
