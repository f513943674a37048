"""Sockets: how messages reach the tables, and how much may be sent."""
