"""What the pages are built from: the theme, QML screens, tables and charts. It imports `models`."""
