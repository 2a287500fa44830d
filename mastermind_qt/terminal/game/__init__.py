"""The terminal's game screen: it draws a `GameView`, and turns typed lines into commands."""
