"""Private. Sessions that both front ends drive, on QtCore and QtNetwork alone."""
