"""Network play on `QTcpServer` and `QTcpSocket`."""
