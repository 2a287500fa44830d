"""Private. The SQLite journal, and what is read from it or exported. No Qt."""
