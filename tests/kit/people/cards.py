"""Which card a person wants, and which they can spare."""

from collections import Counter


def worth(hand: list[str]) -> list[int]:
    return sorted(Counter(card[0] for card in hand).values(), reverse=True)


def has_four(hand: list[str]) -> bool:
    return worth(hand)[:1] == [4]


def spare(hand: list[str], taking: str = "") -> str:
    """The card of `hand` that is missed least."""
    cards = [*hand, taking] if taking else hand
    return max(hand, key=lambda gone: worth([card for card in cards if card != gone]))


def improves(hand: list[str], card: str) -> bool:
    gone = spare(hand, card)
    return worth([card, *(kept for kept in hand if kept != gone)]) > worth(hand)
