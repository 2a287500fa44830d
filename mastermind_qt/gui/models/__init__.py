"""The item models that bind a game to the QML and Widgets views."""
