"""What the clue check knows of Spanish, written for this game by a language model."""

from kems.engine.languages.es import words
from kems.engine.languages.vocabulary import Vocabulary

_LOOKALIKES = """
sales
"""

_IRREGULAR = """
actor/n/actriz,actrices carácter//caracteres examen//exámenes imagen//imágenes joven//jóvenes
país//países régimen//regímenes
"""

VOCABULARY = Vocabulary(
    cards=words.CARDS,
    easy_cards=words.EASY_CARDS,
    illustrated=words.ILLUSTRATED,
    name_starts=words.NAME_STARTS,
    name_ends=words.NAME_ENDS,
    irregular=_IRREGULAR,
    lookalikes=_LOOKALIKES,
    endings={
        "n": "-s",  # noun
        "g": "-s <-a <-as",  # noun like gato, gata
    },
    plain_endings="-s",
    likely_endings="-s -es <-a <-as <-o <-os <-ito <-ita <-itos <-itas <-illo <-illa -cito -cita"
    " <-ar <-ado <-ando",
    spelling=(
        (r"[aeo]?\+?<", ""),  # "<" drops the last vowel: gato, gata
        (r"z-s\b", "ces"),  # pez, peces
        (r"án-s\b", "anes"),  # volcán, volcanes
        (r"én-s\b", "enes"),  # sartén, sartenes
        (r"ín-s\b", "ines"),  # delfín, delfines
        (r"ón-s\b", "ones"),  # león, leones
        (r"ás-s\b", "ases"),  # compás, compases
        (r"(?<=[djlnry])-s\b", "es"),  # flor, flores
        (r"(?<=s)-s\b", ""),  # paraguas
    ),
    suffixes="mente ción ciones dad dades ero era eros eras",
    articles="el la los las un una unos unas",
    accented="áàâçéèêëíìîïóòôúùûü",
)
