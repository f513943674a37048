"""How a number of people is divided among tables."""

from math import ceil

MOST_AT_A_TABLE = 10
"""With more people than this, the host is offered a split."""
MOST_IN_ONE_LOBBY = 30
"""With more people than this, no match can start until they have been split."""
LARGEST_BOARD = 8


def for_pairs(people: int) -> tuple[int, ...]:
    """Tables of four, and one of six if need be. An odd number leaves one seat for a bot."""
    tables = max((people + 1) // 4, 1)
    return (*(4,) * (tables - 1), people - 4 * (tables - 1))


def for_teams(people: int) -> tuple[int, ...]:
    """As few boards as will hold everyone, as alike in size as they can be."""
    boards = max(ceil(people / LARGEST_BOARD), 1)
    return tuple(people // boards + (board < people % boards) for board in range(boards))
