"""People who watch a match or a party: their list at the table, and a watcher's own seat."""
