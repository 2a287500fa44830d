"""A game in progress: at this screen, as a host or as a guest.

A session says what the player may do, and does it. It imports `runtime.network` for its sockets.
"""
