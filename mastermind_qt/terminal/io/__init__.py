"""The keyboard, the screen, and waiting for either. It imports nothing else of `terminal`."""
