"""The dedicated server's program, and what it prints.

It imports `view` and `runtime`, and no other front end.
"""
