"""Draws a board's cards: built-in words, pictures and the host's own words."""

from collections.abc import Container, Iterable
from random import Random
from typing import NamedTuple

from kems.engine.chance import chance
from kems.engine.game import Language
from kems.engine.languages import VOCABULARIES
from kems.engine.wordgames.lexicon import cards, easy_cards
from kems.engine.wordgames.pictures import DECK, illustrations
from kems.engine.wordgames.spelling import fold
from kems.engine.wordgames.state import BOARD_CARDS, OwnWordsUse, WordGameState

MAX_OWN_WORDS = 10_000
USED_WORDS_KEPT = MAX_OWN_WORDS + 2_000  # This covers the longest own list and the built-in lists.
OWN_WORDS_NEEDED: dict[OwnWordsUse, int] = {"off": 0, "mixed": 1, "filled": 1, "alone": BOARD_CARDS}
# A few own words would seldom come up among hundreds, so this many unused ones are drawn first.
OWN_WORDS_FIRST = 10
_OWN = "own:"
_PICTURE = "picture:"


class Card(NamedTuple):
    word: str
    picture: str | None = None


class Deal(NamedTuple):
    words: tuple[str, ...]
    pictures: tuple[str | None, ...]
    list_language: Language | None
    used_words: tuple[str, ...]
    """The state's `used_words` after this deal."""


def deal(state: WordGameState) -> Deal:
    """The next board's cards. They are drawn apart from its key, and so say nothing about it."""
    random = chance(state.seed, "words", state.boards_dealt)
    ours, own = _labelled(state)
    use, words, always = state.settings.own_words, ours | own, []
    if use == "filled" and len(own) < BOARD_CARDS:
        pool, always = [label for label in ours if label not in own], list(own)
    else:
        pool = list(own if use in ("filled", "alone") else words)
    drawn, used = _draw(pool, own, BOARD_CARDS - len(always), state.used_words, random)
    board = always + drawn
    random.shuffle(board)
    pictures = tuple(words[label].picture for label in board)
    return Deal(
        tuple(words[label].word for label in board),
        pictures if any(pictures) else (),
        None if use == "off" else state.settings.list_language,
        (*used, *drawn)[-USED_WORDS_KEPT:],
    )


def _draw(
    pool: list[str], own: Container[str], count: int, used: tuple[str, ...], random: Random
) -> tuple[list[str], tuple[str, ...]]:
    """Draw `count` labels, unused ones first. Also return the earlier ones that stay used."""
    spent = set(used)
    fresh = [label for label in pool if label not in spent]
    fresh_own = [label for label in fresh if label in own]
    first = random.sample(fresh_own, min(OWN_WORDS_FIRST, len(fresh_own)))
    drawn = list(dict.fromkeys(first + random.sample(fresh, min(count, len(fresh)))))[:count]
    if lacking := count - len(drawn):
        # The list is used up, so it starts over. The last board's words are avoided if possible.
        in_pool = set(pool)
        oldest_first = [label for label in used if label in in_pool]
        drawn += random.sample(oldest_first[: max(lacking, len(oldest_first) - count)], lacking)
        used = tuple(label for label in used if label not in in_pool)
    return drawn, used


def _labelled(state: WordGameState) -> tuple[dict[str, Card], dict[str, Card]]:
    """The built-in cards in play and the host's own, each by its label in `used_words`."""
    settings = state.settings
    standard, easy = cards(settings.language), easy_cards(settings.language)
    built_in = {*standard, *easy}

    def label(word: str) -> str:
        folded = fold(word)
        return (f"{settings.language}:" if folded in built_in else _OWN) + folded

    pictures = illustrations(settings.language) if settings.built_in == "illustrated" else {}

    def labelled(words: Iterable[str]) -> dict[str, Card]:
        return {label(word): Card(word, pictures.get(fold(word))) for word in words}

    if settings.built_in == "pictures":
        ours = {_PICTURE + picture: Card("", picture) for picture in DECK}
    else:
        words: Iterable[str] = pictures or (easy if settings.built_in == "easy" else standard)
        has_capitals = VOCABULARIES[settings.language].has_capitals
        ours = labelled(map(str.capitalize, words) if has_capitals else words)
    return ours, labelled(() if settings.own_words == "off" else state.own_words)
