"""Duet: two sides find 15 agents together, and each sees its own side of the key."""
