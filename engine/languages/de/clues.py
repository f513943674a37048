"""What the clue check knows of German, written for this game by a language model."""

from kems.engine.languages.de import words
from kems.engine.languages.vocabulary import Vocabulary

_LOOKALIKES = """
dichten drucken eis falls hüten laden losen rasen regen reifen reis rings sagen stets wagen weine
"""

_IRREGULAR = """
arzt/g/ärzte,ärzten bild/k bruder/r/brüder,brüdern kind/k land/g/länder,ländern lied/k
mann/g/männer,männern museum/s/museen tochter//töchter,töchtern sohn/g/söhne,söhnen
vater/r/väter,vätern volk/g/völker,völkern wort/m/wörter,wörtern
"""

VOCABULARY = Vocabulary(
    cards=words.CARDS,
    easy_cards=words.EASY_CARDS,
    illustrated=words.ILLUSTRATED,
    name_starts=words.NAME_STARTS,
    name_ends=words.NAME_ENDS,
    has_capitals=True,
    irregular=_IRREGULAR,
    lookalikes=_LOOKALIKES,
    endings={
        "m": "-e -en -es -s",  # noun like Hund
        "k": "-er -ern -es -s",  # noun like Kleid
        "f": "-en",  # noun like Blume or Uhr
        "r": "-n -s",  # noun like Eimer
        "s": "-s",  # noun like Auto
        "g": "-es -s",  # noun whose plural is listed, like Baum
    },
    plain_endings="-en -s",
    likely_endings="- -e -en -n -er -ern -es -em -s -t -st -te -ten -in -innen -chen -lein",
    spelling=(
        (r"e-(?=e)", ""),  # Blume, Blumen
        (r"(?<=..e[lr])-en", "n"),  # Insel, Inseln
        (r"(?<=[sßxz])-s\b", ""),  # Haus, but not Hauss
    ),
    links="s es n en e er",
    suffixes="ung ungen heit keit schaft lich isch bar ling",
    articles="der die das ein eine",
    accented="áàâçéèêëíìîïñóòôúùû",
)
