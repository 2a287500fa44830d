"""Connections on `QTcpServer` and `QTcpSocket`, discovery, and the dedicated server's lobby.

It knows nothing of sessions.
"""
