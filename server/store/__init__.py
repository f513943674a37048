"""The data folder: its SQLite file, backups and upgrades."""
