"""Private. The window: a Widgets shell around QML screens that are bound to item models."""
