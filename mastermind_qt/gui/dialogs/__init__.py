"""Dialogs. They import `widgets` and `models`.

Each but the file chooser is shown with `open`, so that the game goes on, and deletes itself.
"""
