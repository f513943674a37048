"""The built-in cards, the forms of any word, and the language of a list. Words come folded."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from kems.engine.game import Language
from kems.engine.languages import VOCABULARIES
from kems.engine.wordgames.spelling import fold

# An ending often turns a shorter word into an unrelated one: Berg, Bergen.
_SHORTEST_PLAIN_WORD = 5
_SHORTEST_HEAD = 3
_WORDS_SAMPLED = 200


class _Entry(NamedTuple):
    forms: frozenset[str]
    likely_forms: frozenset[str]


@cache
def cards(language: Language) -> Mapping[str, frozenset[str]]:
    """Each card of the standard list with its known forms, itself included."""
    return {word: forms(word, language) for word in _words_in(VOCABULARIES[language].cards)}


@cache
def easy_cards(language: Language) -> tuple[str, ...]:
    """The list for children."""
    return tuple(_words_in(VOCABULARIES[language].easy_cards))


def is_listed(word: str, language: Language) -> bool:
    return word in _entries(language)


def bases(form: str, language: Language) -> Sequence[str]:
    """The listed words that have this form: bok for bøker."""
    return _bases(language).get(form, ())


def forms(word: str, language: Language) -> frozenset[str]:
    """The word and its certain forms."""
    if entry := _entries(language).get(word):
        return entry.forms
    vocabulary = VOCABULARIES[language]
    endings = vocabulary.plain_endings if len(word) >= _SHORTEST_PLAIN_WORD else ""
    return frozenset({word, *vocabulary.inflect(word, endings)})


@lru_cache(maxsize=1024)
def likely_forms(word: str, language: Language) -> frozenset[str]:
    """The word and all that may be a form of it."""
    vocabulary, entries = VOCABULARIES[language], _entries(language)
    found = set(forms(word, language))
    for doubles in (False, True):
        found |= vocabulary.inflect(word, vocabulary.likely_endings, doubles)
    # A compound is inflected like its last part: kokebok, kokebøker.
    for cut in (0, *range(_SHORTEST_HEAD, len(word))):
        if last := entries.get(word[cut:]):
            found |= {word[:cut] + form for form in last.forms | last.likely_forms}
    return frozenset(found)


def guess_language(words: Sequence[str]) -> Language:
    """The language whose listed words share the most runs of letters with these."""
    runs = [run for word in words[:_WORDS_SAMPLED] for run in _letter_runs(fold(word))]
    guessed = [each for each, vocabulary in VOCABULARIES.items() if vocabulary.is_guessed]
    return max(guessed, key=lambda each: sum(run in _usual_runs(each) for run in runs))


def _letter_runs(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[at : at + size] for size in (1, 2, 3, 4) for at in range(len(padded) - size + 1)]


@cache
def _usual_runs(language: Language) -> frozenset[str]:
    return frozenset(run for word in _entries(language) for run in _letter_runs(word))


def _words_in(entries: str) -> list[str]:
    return [entry.partition("/")[0] for entry in entries.split()]


@cache
def _entries(language: Language) -> Mapping[str, _Entry]:
    vocabulary, entries = VOCABULARIES[language], {}
    for entry in f"{vocabulary.irregular} {vocabulary.easy_cards} {vocabulary.cards}".split():
        word, classes, irregular, likely, *_ = f"{entry}///".replace(",", " ").split("/")
        endings = " ".join(vocabulary.endings[name] for name in classes.replace("+", ""))
        known = {word, *irregular.split(), *vocabulary.inflect(word, endings, "+" in classes)}
        entries[word] = _Entry(frozenset(known), frozenset(likely.split()))
    return entries


@cache
def _bases(language: Language) -> Mapping[str, list[str]]:
    index = defaultdict(list)
    for word, entry in _entries(language).items():
        for form in entry.forms:
            index[form].append(word)
    return index
