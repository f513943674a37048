"""The part of the clue rules that a program can judge."""

import re
from dataclasses import dataclass
from typing import Literal

from kems.engine.codenames import lexicon
from kems.engine.codenames.spelling import MAX_WORD_CHARS, fold
from kems.engine.game import Language

_ONE_WORD = re.compile(r"[^\W_]+(?:['\u2019-][^\W_]+)*")
_POSSESSIVE = re.compile(r"['\u2019]s$")
_LETTERS = re.compile(r"[^\W_]+")
# Something that could be a word: it starts as words do, and has a vowel.
_PRONOUNCEABLE = re.compile(
    r"(?:[^aeiouyæøå]|[bcfgkp][lr]|[dtw]r|[bfghkmpt]j|[cptw]h|[dhkt]v|[gk]n|[dt]w|thr"
    r"|s[chjklmnpqtvw][jlrv]?)?[aeiouyæøå]"
)
_SHORTEST_UNKNOWN_PART = 4
_SHORTEST_TELLING_CARD = 3


@dataclass(frozen=True, slots=True)
class Fault:
    code: Literal["not_one_word", "clue_too_long", "visible_word", "likely_compound"]
    word: str | None = None
    """The card that stands in the way."""


def fault(clue: str, visible: tuple[str, ...], language: Language) -> Fault | None:
    if len(clue) > MAX_WORD_CHARS:
        return Fault("clue_too_long")
    if not _ONE_WORD.fullmatch(clue):
        return Fault("not_one_word")
    parts = _LETTERS.findall(_POSSESSIVE.sub("", fold(clue)))
    said = "".join(parts)
    words = [(word, card) for card in visible for word in _words_on(card)]
    for word, card in words:
        if lexicon.is_form_of(said, word, language):
            return Fault("visible_word", card)
    for word, card in words:
        hyphenated = any(lexicon.is_form_of(part, word, language) for part in parts)
        if hyphenated or _is_likely_compound(said, word, language):
            return Fault("likely_compound", card)
    return None


def _words_on(card: str) -> list[str]:
    """A phrase shows each of its words, and all of them run together."""
    words = ["".join(_LETTERS.findall(word)) for word in fold(card).split()]
    return [word for word in dict.fromkeys(("".join(words), *words)) if word]


def _is_likely_compound(said: str, word: str, language: Language) -> bool:
    """The card begins or ends the clue, and what is left over looks like a word too."""
    links = ("", "s", "e") if language == "nb" else ("", "s")
    known = lexicon.known_words(language)
    tails = [said.removeprefix(word + link) for link in links if said.startswith(word + link)]
    forms = lexicon.forms(word, language)
    heads = [said.removesuffix(form) for form in forms if said.endswith(form)]
    unlinked = [head.removesuffix(link) for head in heads for link in links]
    if any(rest in known for rest in tails + unlinked):
        return True
    return len(word) >= _SHORTEST_TELLING_CARD and any(
        len(rest) >= _SHORTEST_UNKNOWN_PART and _PRONOUNCEABLE.match(rest) for rest in tails + heads
    )
