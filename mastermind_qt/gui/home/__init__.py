"""The home screen, and the example that teaches the marks. It imports no other page."""
