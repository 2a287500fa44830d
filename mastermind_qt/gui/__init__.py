"""The window: a Widgets shell around QML screens that are bound to view models.

`shell` imports the pages; the pages import `dialogs`, `widgets` and `models`, in that order, and
never each other. It imports `view` and `runtime`, and no other front end.
"""
