"""The screen of a game in progress, with a view model for each part. It imports no other page."""
