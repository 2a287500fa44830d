"""A party."""
