"""Draws a board's words and its key, each from a chance of its own."""

from kems.engine.chance import chance
from kems.engine.codenames.lexicon import cards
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
OWN_WORDS_NEEDED: dict[OwnWordsUse, int] = {"off": 0, "mixed": 1, "alone": BOARD_CARDS}
# A few own words would drown among hundreds, so this many unused ones are drawn first.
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
    pool, own = _pool(state)
    used = state.used_words
    spent = set(used)
    fresh = [label for label in pool if label not in spent]
    random.shuffle(fresh)
    first = [label for label in fresh if label in own][:OWN_WORDS_FIRST]
    drawn = list(dict.fromkeys(first + fresh))[:BOARD_CARDS]
    if lacking := BOARD_CARDS - len(drawn):
        # The list is used up. It starts over, with the last board's words at the back.
        oldest_first = [label for label in used if label in pool]
        drawn += random.sample(
            oldest_first[: max(lacking, len(oldest_first) - BOARD_CARDS)], lacking
        )
        used = tuple(label for label in used if label not in pool)
    random.shuffle(drawn)
    return tuple(pool[label] for label in drawn), (*used, *drawn)


def still_in_use(used_words: tuple[str, ...], own_words: tuple[str, ...]) -> tuple[str, ...]:
    """Forgets own words that the host no longer has."""
    kept = {_OWN + fold(word) for word in own_words}
    return tuple(label for label in used_words if label in kept or not label.startswith(_OWN))


def _pool(state: CodenamesState) -> tuple[dict[str, str], set[str]]:
    """The words in play by their label in `used_words`, and the labels of the host's own."""
    language, use = state.settings.language, state.settings.own_words
    built_in = cards(language)

    def label(word: str) -> str:
        return (f"{language}:" if fold(word) in built_in else _OWN) + fold(word)

    own = {} if use == "off" else {label(word): word for word in state.own_words}
    ours = {} if use == "alone" else {label(word): word for word in built_in}
    return ours | own, set(own)
