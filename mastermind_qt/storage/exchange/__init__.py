"""The JSON files that players carry between computers, and the checks on what they hold."""
