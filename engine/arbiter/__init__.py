"""Puts touches from many phones in the order in which the fingers landed."""
