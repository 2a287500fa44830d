"""The dedicated server's program, and what it prints.

It imports `presentation` and `runtime`, and no other front end.
"""
