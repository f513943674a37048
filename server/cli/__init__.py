"""The `kems` command, and what it prints."""

from kems.server.cli.command import main

__all__ = ["main"]
