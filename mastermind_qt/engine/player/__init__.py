"""A player's end of a match: the seat, the keeper of codes and the computer."""
