"""The terminal game: its flags and shortcuts here, then `menu`, `play` and `io`, in that order.

It imports `view` and `runtime`, and no other front end.
"""
