"""Dialogs. None blocks: each is shown with `open`, and deletes itself."""
