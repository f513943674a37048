"""The command, the web pages, the sockets and the saved tables."""
