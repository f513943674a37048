"""Kems: pairs collect four of a kind and signal it in secret."""
