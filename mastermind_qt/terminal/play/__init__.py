"""Playing one session: telling what happens, prompting, and obeying. It imports `io`."""
