"""The built-in cards, and the forms of any word.

A list entry is `word/classes` or `word/classes/form,form`. Each class is one letter that adds a
regular set of endings (see inflection.py), and the forms after it are the irregular ones.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Literal

from kems.engine.codenames import vocabulary_en, vocabulary_nb, words_en, words_nb
from kems.engine.codenames.inflection import genitives, inflect, possible_forms, regular_forms
from kems.engine.game import Language

_CARDS = {"nb": words_nb.CARDS, "en": words_en.CARDS}
_EASY_CARDS = {"nb": words_nb.EASY_CARDS, "en": words_en.EASY_CARDS}
_IRREGULAR = {"nb": vocabulary_nb.IRREGULAR, "en": vocabulary_en.IRREGULAR}
_PARTS = {"nb": vocabulary_nb.PARTS, "en": vocabulary_en.PARTS}
_DOUBLES = {
    "nb": frozenset(vocabulary_nb.DOUBLES.split()),
    "en": frozenset(vocabulary_en.DOUBLES.split()),
}
# Guessed endings turn a word this short into too many others: Bo, boa.
_LONGEST_DOUBTFUL_STEM = 2
_SHORTEST_HEAD = 3


@cache
def cards(language: Language) -> Mapping[str, frozenset[str]]:
    """Each card of the standard list with all its forms, itself included."""
    return {word: forms(word, language) for word in _words_in(_CARDS[language])}


@cache
def easy_cards(language: Language) -> tuple[str, ...]:
    """The list for children."""
    return tuple(_words_in(_EASY_CARDS[language]))


@cache
def known_words(language: Language) -> frozenset[str]:
    """Every word of our lists, uninflected."""
    return frozenset({*_PARTS[language].split(), *_entries(language)})


@lru_cache(maxsize=4096)
def forms(word: str, language: Language) -> frozenset[str]:
    entry = _entries(language).get(word)
    if entry is None:
        return regular_forms(word, language) | _forms_by_last_part(word, language)
    classes, *irregular = entry.replace(",", "/").split("/")
    return frozenset({word, *irregular, *inflect(word, classes, language)})


def is_form_of(said: str, word: str, language: Language) -> bool:
    return kinship(said, word, language) is not None


def kinship(said: str, word: str, language: Language) -> Literal["sure", "maybe"] | None:
    """Whether `said` is a form of `word`: "maybe" if it can also be a word of its own.

    Both are folded. A word that is not built in may itself be an inflected form.
    """
    if said == word:
        return "sure"
    family = forms(word, language)
    listed = word in _entries(language)
    if said in family:
        doubtful = said in _DOUBLES[language] or not (
            listed or _is_safe_guess(said, word, language)
        )
        return "maybe" if doubtful else "sure"
    if said in genitives(word, family, language):
        # Nobody gives a bare genitive as a clue, and many are other words: sau, saus.
        doubtful = said == word + "s" or _stands_alone(said, language)
        doubtful = doubtful or kinship(said[:-1], word, language) == "maybe"
        return "maybe" if doubtful else "sure"
    known = said in known_words(language)
    if not listed:
        if any(said in forms(base, language) for base in _bases(word, language)):
            doubtful = _stands_alone(word, language) or said in _DOUBLES[language]
            return "maybe" if doubtful else "sure"
        if len(said) > _LONGEST_DOUBTFUL_STEM and word in forms(said, language):
            return "sure" if known and not _stands_alone(word, language) else "maybe"
    # A listed word has its usual forms already, so "salt" is not taken for one of "sal".
    return "maybe" if not (known and listed) and said in _possible_forms(word, language) else None


def _is_safe_guess(said: str, word: str, language: Language) -> bool:
    """True if the form is not also a word that we know, or a form of one."""
    if len(word) <= _LONGEST_DOUBTFUL_STEM or said in known_words(language):
        return False
    return not _bases(said, language)


@lru_cache(maxsize=256)
def _possible_forms(word: str, language: Language) -> frozenset[str]:
    return regular_forms(word, language) | possible_forms(word, language)


def _stands_alone(word: str, language: Language) -> bool:
    return word in known_words(language) or word in _DOUBLES[language]


def _words_in(entries: str) -> list[str]:
    return [entry.partition("/")[0] for entry in entries.split()]


@cache
def _entries(language: Language) -> Mapping[str, str]:
    """Each listed word's classes and irregular forms, as text.

    The forms are made on demand, so that the first clue is checked quickly.
    """
    listed = " ".join((_IRREGULAR[language], _EASY_CARDS[language], _CARDS[language])).split()
    return dict(entry.split("/", 1) for entry in listed if "/" in entry)


def _forms_by_last_part(word: str, language: Language) -> set[str]:
    """A compound is inflected like its last part: tannbørste like børste, snowman like man."""
    for cut in range(_SHORTEST_HEAD, len(word) - 1):
        head, last = word[:cut], word[cut:]
        if last in _entries(language) and (len(last) > 2 or head in known_words(language)):
            return {head + form for form in forms(last, language)}
    return set()


@lru_cache(maxsize=256)
def _bases(form: str, language: Language) -> tuple[str, ...]:
    """The listed words that have this form: bok for bøker."""
    near = _by_beginning(language).get(form[:2], ())
    candidates = [word for word, stem in near if form.startswith(stem)]
    return tuple(word for word in candidates if form in forms(word, language))


@cache
def _by_beginning(language: Language) -> Mapping[str, list[tuple[str, str]]]:
    """An index from two letters to (word, stem) pairs whose stem begins with them.

    A word's stems are the beginning that its regular forms share, and each irregular form.
    """
    index = defaultdict(list)
    for word, entry in _entries(language).items():
        for stem in (word[: max(2, len(word) - 3)], *entry.replace(",", "/").split("/")[1:]):
            index[stem[:2]].append((word, stem))
    return index
