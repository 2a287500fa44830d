"""What the pages are built from: the theme and the QML screen. It imports `models`."""
