"""What the engine knows about a language. It is all data, so a new language needs no code."""

import re
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """Each text is a list with spaces between its entries.

    A word's entry is `word/classes/forms/likely forms`, and may end early. Each class is a key of
    `endings`, and a `+` among them doubles the last letter: kam, kammen. The forms are the
    irregular ones. The likely forms belong to another word that is spelt the same: dør, dø.
    """

    cards: str
    easy_cards: str
    irregular: str
    """Entries for irregular words that may be on a host's own list."""
    endings: Mapping[str, str]
    plain_endings: str
    """The endings that make a certain form of any long word."""
    likely_endings: str
    """The endings that may make a form of a word whose class is unknown."""
    spelling: tuple[tuple[str, str], ...]
    """Patterns and replacements, which are applied in order to "word-ending" or "word+-ending"."""
    lookalikes: str = ""
    """Words that are spelt like a form of another word, and have a meaning of their own."""
    links: str = ""
    """What may stand between the parts of a compound: hund-e-hus, skog-s-tur."""
    suffixes: str = ""
    """Ends of words that are seldom the last part of a compound, so "regjering" has no ring."""
    articles: str = ""
    accented: str = "áàâçéèêëíìîïñóòôúùûü"
    """The letters whose accent people leave out."""
    has_capitals: bool = False
    """True if a card begins with a capital letter, as a German noun does."""
    is_guessed: bool = True
    """False if a list's letters cannot tell this language from a more common one."""
    illustrated: str = ""
    """The easy words that have a picture: `word:picture`, or the word alone if the two are one."""
    name_starts: str = ""
    name_ends: str = ""
    """A made-up name is any start with any end, as in "Lucky Otter"."""

    def inflect(self, word: str, endings: str, doubles: bool = False) -> set[str]:
        forms = "\n".join(word + "+" * doubles + ending for ending in endings.split())
        for pattern, replacement in self.spelling:
            forms = re.sub(pattern, replacement, forms)
        return set(forms.replace("+", "").replace("-", "").split())
