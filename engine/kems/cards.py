"""Cards are rank then suit, such as "7H", "TS" or "AD". Only the rank matters in play."""

from collections import Counter
from collections.abc import Collection, Iterable

Card = str
Hand = tuple[Card, ...]

RANKS = "A23456789TJQK"
DECK = tuple(rank + suit for rank in RANKS for suit in "SHDC")
HAND_SIZE = 4


def rank(card: Card) -> str:
    return card[0]


def rank_counts(cards: Iterable[Card]) -> Counter[str]:
    return Counter(map(rank, cards))


def has_four_alike(hand: Hand) -> bool:
    return 4 in rank_counts(hand).values()


def least_telling_pair(hand: Hand, already_seen: Collection[Card]) -> tuple[Card, Card]:
    """The two cards of different ranks that give least away.

    They come from the ranks that the hand has fewest of. Among those, cards already seen come
    first.
    """
    held = rank_counts(hand)
    first, *rest = sorted(hand, key=lambda card: (held[rank(card)], card not in already_seen, card))
    return first, next(card for card in rest if rank(card) != rank(first))
