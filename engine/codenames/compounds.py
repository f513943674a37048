"""Guesses from spelling whether a clue is a compound of a card."""

import re
from functools import lru_cache

from kems.engine.codenames import lexicon, vocabulary_en, vocabulary_nb
from kems.engine.game import Language

_OPENERS = {
    "nb": frozenset(vocabulary_nb.OPENERS.split()),
    "en": frozenset(vocabulary_en.OPENERS.split()),
}
_UNDIVIDED = {
    "nb": frozenset(vocabulary_nb.UNDIVIDED.split()),
    "en": frozenset(vocabulary_en.UNDIVIDED.split()),
}
_COMPOUNDS = {
    "nb": {each.replace("|", ""): each.split("|") for each in vocabulary_nb.COMPOUNDS.split()},
    "en": {each.replace("|", ""): each.split("|") for each in vocabulary_en.COMPOUNDS.split()},
}
_LINKS = {"nb": ("", "s", "e"), "en": ("", "s")}
_ENDINGS = {
    "nb": ("en", "et", "a", "er", "ene", "n", "t", "r", "ne", "e", "ens", "ets", "enes"),
    "en": ("s", "es", "ed", "ing", "er", "ers"),
}
# These end a word as a suffix far more often than as a card: parke|ring, lys|te, partner|ship.
_SUFFIXES = {
    "nb": re.compile(r"(?:ering(?:a|en|er|ene)?|te(?:en|er|ene)?|[^k]bar(?:en|er|ene)?|ist)$"),
    "en": re.compile(r"(?:(?:er|or|an)ships?|[^m]ring|[^ert]ants?|ions?)$"),
}
# What follows a card in a word that is derived from it: konge|lig, mal|ing.
_DERIVING = re.compile(r"[se]?(?:n?ing|l?ig|het|else|skap|som|dom|nde)[aenrst]{0,4}$")
_ENDING_LIKE = re.compile(r"[ei]|[aouyæøå].{0,6}$")
# After these endings, an s can only link the parts of a compound: fornøyelses|park.
_LINKED = re.compile(r"...(?:ing|else|het|sjon|skap)s$")
_PREFIX = re.compile(r"u?(?:for|be|an|er|mis|gjen|sam|van|re|pro|kon|inter)$")
# Something that could be a word: it starts as words do, and has a vowel.
_PRONOUNCEABLE = re.compile(
    r"(?:[^aeiouyæøå]|[bcfgkp][lr]|[dt]r|[bfghkmpt]j|[dhkt]v|[gk]n|s[jklmnptv][jlrv]?)?[aeiouyæøå]"
)
_VOWELS = "aeiouyæøå"
# Cards that also end many words by chance, and so need a first part that we know.
_COMMON_ENDS = frozenset(
    {"bar", "disk", "fisk", "list", "mal", "rad", "ring", "sel", "skap", "tre", "tur"}
)
_SHORTEST_TELLING_CARD = 3
_SHORTEST_UNKNOWN_PART = 5


def is_likely_compound(said: str, word: str, language: Language) -> bool:
    """True if the card begins or ends the clue, and the rest is a word too. Both must be folded."""
    if any(word in _COMPOUNDS[language].get(stem, ()) for stem in _stems(said, language)):
        return True
    return _begins(said, word, language) or _ends(said, word, language)


def _begins(said: str, word: str, language: Language) -> bool:
    if not said.startswith(word):
        return False
    longer = [said[:cut] for cut in range(len(word) + 1, len(said))]
    longer += [stem for stem in _stems(said, language) if len(stem) > len(word)]
    if not _UNDIVIDED[language].isdisjoint(longer):
        return False
    rest = said.removeprefix(word)
    tails = [rest.removeprefix(link) for link in _LINKS[language] if rest.startswith(link)]
    # Bokmål writes three equal letters in a row as two: buss|sjåfør, bussjåfør.
    shared = [word[-1] + rest] if language == "nb" and word[-1:] == word[-2:-1] else []
    if any(_is_known(tail, language) for tail in tails + shared):
        return True
    # In "politibil" the first part is politi, whatever could follow pol.
    outbid = any(len(each) > len(word) + 1 and _is_known(each, language) for each in longer)
    if outbid or not _trusts_unknown_parts(word, language) or _DERIVING.match(rest):
        return False
    return any(_could_be_word(tail) and not _ENDING_LIKE.match(tail) for tail in tails)


def _ends(said: str, word: str, language: Language) -> bool:
    for form in lexicon.forms(word, language):
        if said.endswith(form) and said != form and _tells_of(form, word):
            suffix = _SUFFIXES[language].search(said)
            if not (suffix and len(form) <= len(suffix[0])) and _is_head(
                said, form, word, language
            ):
                return True
    return False


def _is_head(said: str, form: str, word: str, language: Language) -> bool:
    """Whether what comes before that form of the card is a word."""
    head = said.removesuffix(form)
    # The words that end the clue and begin before the card does: selskap in fly|sel|skap.
    longer = {
        stem
        for cut in range(len(head))
        for stem in _stems(said[cut:], language)
        if cut + len(stem) > len(head)
    }
    if longer & _UNDIVIDED[language]:
        return False
    known = lexicon.known_words(language)
    unlinked = {head.removesuffix(link) for link in _LINKS[language]}
    if head in _OPENERS[language] or unlinked & known:
        return True
    if not _trusts_unknown_parts(word, language):
        return False
    return bool(_LINKED.search(head)) or (
        longer.isdisjoint(known)
        and (form.startswith(word) or word == "mann")
        and word[0] not in _VOWELS
        and word not in _COMMON_ENDS
        and _could_be_word(head)
        and not _PREFIX.match(head)
    )


def _tells_of(form: str, word: str) -> bool:
    """False for short irregular forms, which end many words by chance: "er" (vær), "led" (lead)."""
    return form.startswith(word) or (form[0] == word[0] and (len(form) > 3 or form == "men"))


def _trusts_unknown_parts(word: str, language: Language) -> bool:
    """Bokmål joins any two words. In English, most long words hold short ones by chance."""
    return language == "nb" and len(word) >= _SHORTEST_TELLING_CARD


def _could_be_word(text: str) -> bool:
    return len(text) >= _SHORTEST_UNKNOWN_PART and bool(_PRONOUNCEABLE.match(text))


def _is_known(text: str, language: Language) -> bool:
    return not _stems(text, language).isdisjoint(lexicon.known_words(language))


@lru_cache(maxsize=256)
def _stems(text: str, language: Language) -> frozenset[str]:
    """The text as it is, and without each ending that it may have."""
    cut = [text.removesuffix(ending) for ending in _ENDINGS[language] if text.endswith(ending)]
    stems = [stem for stem in cut if len(stem) > 2]
    doubled = [stem for stem in stems if stem[-1] == stem[-2]]
    single = [stem[:-1] for stem in doubled if language == "en" or stem.endswith("m")]
    return frozenset({text, *stems, *single, *(stem + "e" for stem in stems)})
