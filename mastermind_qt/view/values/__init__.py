"""`GameView` and its parts: frozen structs that hold worded text, and can be sent as JSON.

Every field has a default, which is what a screen shows of a part that is absent.
"""
