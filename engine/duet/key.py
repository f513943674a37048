"""The key, which has a side for each of the two sides that play."""

from typing import Literal

from kems.engine.chance import chance

Role = Literal["agent", "bystander", "assassin"]
Key = tuple[tuple[Role, Role], ...]
"""For each card, what the sun side sees and what the moon side sees."""

AGENTS = 15
CARDS_OF_EACH_KIND: dict[tuple[Role, Role], int] = {
    ("agent", "agent"): 3,
    ("agent", "bystander"): 5,
    ("agent", "assassin"): 1,
    ("bystander", "agent"): 5,
    ("bystander", "bystander"): 7,
    ("bystander", "assassin"): 1,
    ("assassin", "agent"): 1,
    ("assassin", "bystander"): 1,
    ("assassin", "assassin"): 1,
}


def draw_key(seed: str, board_number: int) -> Key:
    key = [kind for kind, count in CARDS_OF_EACH_KIND.items() for _ in range(count)]
    chance(seed, "key", board_number).shuffle(key)
    return tuple(key)
