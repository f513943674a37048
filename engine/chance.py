"""All randomness, drawn from one secret seed."""

from random import Random


def chance(seed: str, *purpose: object) -> Random:
    """A generator for one purpose.

    `Random` hashes a text seed with SHA-512, so what one purpose shows to the players says
    nothing about another.
    """
    return Random("/".join(map(str, (*purpose, seed))))
