"""Draws a board's words and its key, each from a separate random generator."""

from collections.abc import Container
from random import Random

from kems.engine.chance import chance
from kems.engine.codenames.lexicon import cards, easy_cards
from kems.engine.codenames.spelling import fold
from kems.engine.codenames.state import (
    BOARD_CARDS,
    SECOND_AGENTS,
    STARTING_AGENTS,
    CardRole,
    CodenamesState,
    OwnWordsUse,
    Team,
    other,
)

MAX_OWN_WORDS = 10_000
USED_WORDS_KEPT = MAX_OWN_WORDS + 2_000  # This covers the longest own list and the built-in lists.
OWN_WORDS_NEEDED: dict[OwnWordsUse, int] = {"off": 0, "mixed": 1, "filled": 1, "alone": BOARD_CARDS}
# A few own words would seldom come up among hundreds, so this many unused ones are drawn first.
OWN_WORDS_FIRST = 10
_OWN = "own:"


def draw_key(seed: str, board_number: int, starting: Team) -> tuple[CardRole, ...]:
    key: list[CardRole] = ["assassin"]
    key += [starting] * STARTING_AGENTS
    key += [other(starting)] * SECOND_AGENTS
    key += ["bystander"] * (BOARD_CARDS - len(key))
    chance(seed, "key", board_number).shuffle(key)
    return tuple(key)


def draw_words(state: CodenamesState) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The next board's words, and `used_words` after it."""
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
    return tuple(words[label] for label in board), (*used, *drawn)[-USED_WORDS_KEPT:]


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


def _labelled(state: CodenamesState) -> tuple[dict[str, str], dict[str, str]]:
    """The built-in words in play and the host's own, each by its label in `used_words`."""
    settings = state.settings
    standard, easy = cards(settings.language), easy_cards(settings.language)
    built_in = {*standard, *easy}

    def label(word: str) -> str:
        folded = fold(word)
        return (f"{settings.language}:" if folded in built_in else _OWN) + folded

    ours = {label(word): word for word in (easy if settings.built_in == "easy" else standard)}
    own = () if settings.own_words == "off" else state.own_words
    return ours, {label(word): word for word in own}
