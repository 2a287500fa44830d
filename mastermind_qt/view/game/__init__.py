"""The pure functions that build a `GameView`, one file for each part. `build.view` calls them."""
